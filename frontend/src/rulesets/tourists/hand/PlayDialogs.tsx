import { useState } from 'react'

import { t } from '~/i18n'
import { GoneDialog } from '~/table/forms/GoneDialog'

import { TrickDialog } from '../challenge/TrickDialog'
import { CompelDialog } from '../compel/CompelDialog'
import type { Aspect, TableCard } from '../entities'
import { type Hand, usePlay } from './hands'
import { type Choices, stopPlaying, type Target, useChoices } from './playing'
import { useCardForm } from './useCardForm'

interface Play {
  choices: Choices
  hand: Hand
  card: TableCard
  aspect: Aspect
  target: Target
}

/** Once a card has its Aspect and its target, asks for the story. The form stays open if any of the three then goes. */
export function PlayDialogs() {
  const choices = useChoices()
  const { hand, card, aspect, target } = usePlay()
  const [last, setLast] = useState<Play>()
  if (hand && card && aspect && target) {
    const isSame = last?.choices === choices && last.hand.source === hand.source && last.aspect === aspect
    if (!isSame) setLast({ choices, hand, card, aspect, target })
  }

  if (last?.choices !== choices) {
    const { cardKey, target: aimedAt } = choices
    return cardKey && aimedAt && !(card && target) && <Unplayed cardKey={cardKey} target={aimedAt} />
  }
  const obstacle = !card
    ? t('This card is no longer in your hand.')
    : !aspect && t('That Aspect is no longer at the table. Go back and pick another: your words are kept.')
  const shared = { hand: hand ?? last.hand, card: last.card, aspect: last.aspect, obstacle }
  return last.target.kind === 'compel' ? (
    <CompelDialog key={last.card.key} {...shared} holderId={last.target.holderId} />
  ) : (
    <TrickDialog
      key={last.card.key}
      {...shared}
      challengeId={last.target.challengeId}
      coveredKey={last.target.cardKey}
    />
  )
}

/** Shows the story of a card whose play became impossible while the page was away. */
function Unplayed({ cardKey, target }: { cardKey: string; target: Target }) {
  const key = target.kind === 'compel' ? 'compel' : `trick:${target.challengeId}`
  const { narration, escaped, instead, how } = useCardForm(key, cardKey, {
    narration: '',
    escaped: '',
    instead: '',
    how: '',
  }).values
  const typed = [narration, escaped, instead, how].filter(Boolean)
  return typed.length > 0 && <GoneDialog typed={typed} onClose={stopPlaying} />
}
