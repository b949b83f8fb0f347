import { t } from '~/i18n'
import { type AnyEntity, isA } from '~/table/live/entities'
import { useEntities } from '~/table/live/hooks'
import { offers, refusalOf } from '~/table/moves/makeMove'

import type { Challenge, TableCard } from '../entities'
import { type Target, useChoices } from './playing'

/** Cards that this seat can play. `source` is the Sleeve, the tray, the Challenge or the Aspect that holds them. */
export interface Hand {
  kind: 'sleeve' | 'tray' | 'gmSleeve' | 'held'
  source: AnyEntity
  cards: readonly TableCard[]
  /** Whose Sleeve it is, or whom the GM's Sleeve is against. */
  characterId?: string
}

/** A group's Challenges have one Sleeve of the GM's between them. */
const sharesSleeve = (one: Challenge, other: Challenge) =>
  (one.challengeGroupId ?? one.id) === (other.challengeGroupId ?? other.id)

function useHands(): Hand[] {
  const challenges = useEntities('Challenge')
  const dealt = challenges.filter((challenge) => offers(challenge, 'playTrick'))
  const canSpend = challenges.some((challenge) => offers(challenge, 'spendAspectCards'))
  const trays = useEntities('Tray', (tray) => offers(tray, 'drawTray'))
  const theirs = trays.length > 0 ? 'HOSTILE' : 'ADVANTAGE'
  return [
    ...useEntities('Sleeve', (sleeve) => offers(sleeve, 'offerCompel')).map((source): Hand => ({
      kind: 'sleeve',
      source,
      cards: source.cards,
      characterId: source.characterId,
    })),
    ...challenges
      .filter((each) => each.gmSleeve.length > 0 && each === dealt.find((other) => sharesSleeve(each, other)))
      .map((source): Hand => ({ kind: 'gmSleeve', source, cards: source.gmSleeve, characterId: source.characterId })),
    ...useEntities('Aspect', ({ cardsUse, cards }) => canSpend && cardsUse === theirs && cards.length > 0).map(
      (source): Hand => ({ kind: 'held', source, cards: source.cards }),
    ),
    ...trays.map((source): Hand => ({ kind: 'tray', source, cards: source.cards })),
  ]
}

export const coveringMove = (hand: Hand) => (hand.kind === 'held' ? 'spendAspectCards' : 'playTrick')

/** Whether this hand's cards are for Tricks in that Challenge at all. */
export function reaches(hand: Hand, challenge: Challenge) {
  if (hand.kind === 'tray' || (isA(hand.source, 'Challenge') && !sharesSleeve(hand.source, challenge))) return false
  return offers(challenge, coveringMove(hand))
}

export function whyNotCover(hand: Hand, challenge: Challenge, aspectId?: string) {
  const isUsed = challenge.usedAspectIds.includes(aspectId ?? '')
  return (
    refusalOf(challenge, coveringMove(hand)) ?? (isUsed ? t('You have used that Aspect in this Challenge.') : undefined)
  )
}

export const compels = (hand: Hand) => offers(hand.source, 'offerCompel')

/** The choices so far, as far as they still hold at the table. */
export function usePlay() {
  const choices = useChoices()
  const hands = useHands()
  const challenges = useEntities('Challenge')
  const aspects = useEntities('Aspect')

  const suits = (hand: Hand, target: Target) =>
    target.kind === 'compel'
      ? compels(hand)
      : challenges.some((challenge) => challenge.id === target.challengeId && reaches(hand, challenge))

  const hand = hands.find(({ cards }) => cards.some(({ key }) => key === choices.cardKey))
  const card = hand?.cards.find(({ key }) => key === choices.cardKey)
  const aspectId = hand?.kind === 'held' ? hand.source.id : choices.aspectId
  const aspect = aspects.find(({ id }) => id === aspectId)
  const target =
    choices.target && (hand ? [hand] : hands).some((each) => choices.target && suits(each, choices.target))
      ? choices.target
      : undefined
  // The hands that could be played on that target.
  const fitting = hands.filter((each) => !target || suits(each, target))
  const step = !card && !target ? undefined : !card ? 'card' : !aspect ? 'aspect' : !target ? 'target' : 'narration'
  return { hands, fitting, hand, card, aspect, target, step } as const
}
