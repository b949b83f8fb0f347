import type { ReactNode } from 'react'

import type { ReckoningFragment } from '~/api/generated/rulesets/tourists/cards/cards'
import { t } from '~/i18n'
import { Badge } from '~/ui/Badge'
import { Eyebrow } from '~/ui/Text'

import { Card, type Lying } from './Card'
import type { CardSize } from './CardArt'
import { useFaces } from './faces'
import styles from './ReckoningBoard.module.css'
import { SuitLabel, SuitSign } from './SuitSign'
import { cardName, roman, shortName } from './words'

interface SideProps<C extends Lying> {
  label: string
  /** The cards that count: a cover in place of what it covers. */
  cards: readonly C[]
  reckoning: ReckoningFragment | null | undefined
  size?: CardSize
  /** Draws a card some other way: as a target for a Trick, or on the pile that it covers. */
  renderCard?: (card: C, index: number) => ReactNode
  /** Goes after the last card: a draw button, or a word for an empty side. */
  children?: ReactNode
}

/** One side of a Challenge. Under each card is what it does to the reckoning. */
export function ReckonedSide<C extends Lying>({
  label,
  cards,
  reckoning,
  size = 'md',
  renderCard,
  children,
}: SideProps<C>) {
  return (
    <div className={styles.side} role="group" aria-label={label}>
      <Eyebrow>{label}</Eyebrow>
      <ul className={styles.cards}>
        {cards.map((card, index) => (
          <li key={card.key} className={styles.place}>
            {renderCard ? renderCard(card, index) : <Card card={card} size={size} />}
            {reckoning && <CardNotes cardKey={card.key} reckoning={reckoning} />}
          </li>
        ))}
        {children && <li className={styles.more}>{children}</li>}
      </ul>
    </div>
  )
}

/** Whether a card makes the Cost or the Effect and, for one of the GM's, what beats it or what would. */
export function CardNotes({ cardKey, reckoning }: { cardKey: string; reckoning: ReckoningFragment }) {
  const obstacle = reckoning.obstacles.find(({ key }) => key === cardKey)
  // With an Effect of 1 every suit card ties, and marking them all would say nothing.
  const makesEffect = reckoning.effect > 1 && reckoning.effectGroups.some(({ keys }) => keys.includes(cardKey))
  return (
    <div className={styles.notes}>
      {obstacle && (obstacle.beaten ? <BeatenBy keys={obstacle.beatenBy} /> : <Needs obstacle={obstacle} />)}
      {reckoning.costKeys.includes(cardKey) && <Badge tone="warn">{t('Cost +1')}</Badge>}
      {makesEffect && <Badge tone="good">{t('Effect')}</Badge>}
    </div>
  )
}

const MOST_NAMED = 2

function BeatenBy({ keys }: { keys: readonly string[] }) {
  const faces = useFaces()
  return (
    <div className={styles.verdict} data-tone="good">
      <strong>{t('Beaten by')}</strong>
      {keys.slice(0, MOST_NAMED).map((key) => {
        const face = faces.get(key)
        return (
          <span key={key}>
            {face?.suit && <SuitSign suit={face.suit} />} {face && (face.suit ? shortName(face) : cardName(face))}
          </span>
        )
      })}
      {keys.length > MOST_NAMED && <span>{t('and {count} more', { count: keys.length - MOST_NAMED })}</span>}
    </div>
  )
}

function Needs({ obstacle: { beatingSuits, triumphsAbove } }: { obstacle: ReckoningFragment['obstacles'][number] }) {
  const faces = useFaces()
  const isHighest = faces.size > 0 && ![...faces.values()].some((face) => (face.triumph ?? 0) > triumphsAbove)
  if (isHighest) {
    return (
      <div className={styles.verdict} data-tone="danger">
        <strong>{t('Nothing beats it')}</strong>
        <span>{t('Cover it with a Trick')}</span>
      </div>
    )
  }
  return (
    <div className={styles.verdict} data-tone="danger">
      <strong>{t('Needs')}</strong>
      {beatingSuits.map((suit) => (
        <SuitLabel key={suit} suit={suit} />
      ))}
      <span>{triumphsAbove ? t('a Triumph above {numeral}', { numeral: roman(triumphsAbove) }) : t('or Triumph')}</span>
    </div>
  )
}
