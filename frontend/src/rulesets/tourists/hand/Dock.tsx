import { Eye, Layers, RefreshCw, Sparkles, Undo2 } from 'lucide-react'

import { t } from '~/i18n'
import { isA } from '~/table/live/entities'
import { useEntity, useTable } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Term } from '~/ui/Term'
import { Hint } from '~/ui/Text'

import { Card } from '../cards/Card'
import { StartChallenge } from '../challenge/StartChallenge'
import { DECK_ID } from '../entities'
import { GameTerm } from '../GameTerm'
import { CardCounts } from './CardCounts'
import styles from './Dock.module.css'
import { Guide } from './Guide'
import { type Hand, usePlay } from './hands'
import { dragOf } from './picking'
import { choose, stopPlaying } from './playing'

/** The cards in this seat's hand, and the moves that start something. */
export function Dock() {
  const { hands, fitting, card, step } = usePlay()
  const deck = useEntity('Deck', DECK_ID)
  if (!deck || !offers(deck, 'askOracle')) return null
  return (
    <section className={styles.dock} aria-label={t('Your hand')} data-playing={step}>
      <div className={styles.hands} data-step="card">
        {(step === 'card' ? fitting : hands).map((hand) => (
          <Fan
            key={hand.source.id}
            hand={hand}
            chosenKey={card?.key}
            showsOwner={hands.filter(({ kind }) => kind === hand.kind).length > 1}
          />
        ))}
        {!step && hands.length === 1 && !!hands[0]?.cards.length && (
          <Hint className={styles.howTo}>{t('To play a card: press it, then an Aspect, then its target.')}</Hint>
        )}
        {hands.length === 0 && <Hint>{t('Finish a character, and you are dealt a hand of cards.')}</Hint>}
      </div>
      {step ? (
        <Guide />
      ) : (
        <div className={styles.starts}>
          <StartChallenge />
          <MoveButton on={deck} move="askOracle" size="sm" icon={Sparkles} onPress={() => openPanel('oracle')}>
            {t('Oracle')}
          </MoveButton>
          <span className={styles.deck}>
            <Term name={t('Where the cards are')} meaning={<CardCounts deck={deck} />}>
              {t('{count} in the deck', { count: deck.cardCount })}
            </Term>
          </span>
        </div>
      )}
    </section>
  )
}

function Fan({ hand, chosenKey, showsOwner }: { hand: Hand; chosenKey?: string; showsOwner: boolean }) {
  const { kind, source, cards } = hand
  const { session } = useTable()
  const owner = useEntity('Character', hand.characterId)
  const isHostile = isA(source, 'Aspect') && source.cardsUse === 'HOSTILE'
  const group = useEntity('ChallengeGroup', isA(source, 'Challenge') ? (source.challengeGroupId ?? '') : '')
  const name = isA(source, 'Aspect') ? source.text : (group?.against ?? owner?.name)
  const label = {
    sleeve: t('Sleeve of {name}', { name: name ?? '' }),
    gmSleeve: group
      ? t('GM’s Sleeve for {name}', { name: group.against })
      : t('GM’s Sleeve against {name}', { name: name ?? '' }),
    held: t('Cards on {name}', { name: name ?? '' }),
    tray: t('Tray'),
  }[kind]
  return (
    <div role="group" aria-label={label} className={styles.fan}>
      <div className={styles.label}>
        <GameTerm of={kind !== 'held' ? kind : isHostile ? 'hostile' : 'advantage'} />
        {(showsOwner || kind === 'held') && <bdi>{name}</bdi>}
        {isA(source, 'Sleeve') && source.seenByGm && <Eye role="img" aria-label={t('The GM sees these cards.')} />}
      </div>
      <div className={styles.row}>
        <ul className={styles.cards}>
          {cards.map((card) => (
            <li key={card.key} {...dragOf(card.key)}>
              <Card
                card={card}
                size="sm"
                isSelected={card.key === chosenKey}
                onPress={() =>
                  card.key === chosenKey
                    ? stopPlaying()
                    : choose({ cardKey: card.key, ...(!chosenKey && { aspectId: undefined }) })
                }
              />
            </li>
          ))}
        </ul>
        {kind === 'tray' && (
          <div className={styles.tray}>
            <MoveButton
              on={source}
              move="drawTray"
              input={{}}
              size="sm"
              {...(cards.length
                ? { icon: RefreshCw, label: t('Draw afresh') }
                : { icon: Layers, children: t('Draw for a Compel') })}
            />
            {cards.length > 0 && (
              <MoveButton
                on={source}
                move="emptyTray"
                input={{}}
                size="sm"
                icon={Undo2}
                label={t('Put the cards back')}
                onDone={stopPlaying}
              />
            )}
          </div>
        )}
        {kind === 'sleeve' && cards.length === 0 && (
          <Hint className={styles.empty}>
            {session
              ? t('Empty. Concede a Challenge, or accept a hard Compel, to earn a card.')
              : t('Cards are dealt when the session starts.')}
          </Hint>
        )}
      </div>
    </div>
  )
}
