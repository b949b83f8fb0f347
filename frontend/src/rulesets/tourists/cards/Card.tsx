import { Button } from 'react-aria-components'

import { t } from '~/i18n'
import { Popover } from '~/ui/Popover'
import { toast } from '~/ui/toast'

import styles from './Card.module.css'
import { CardArt, CardPicture, type CardSize } from './CardArt'
import { CardDetail } from './CardDetail'
import { useFace } from './faces'
import { cardLabel, cardName } from './words'

/** Which card, and which way up. A `TouristCardFragment` is one. */
export interface Lying {
  key: string
  reversed?: boolean
}

interface CardProps {
  card: Lying
  size?: CardSize
  withReading?: boolean
  /** Without this, a press opens the card's details. */
  onPress?: () => void
  isSelected?: boolean
  /** Why it cannot be pressed now. It looks faded, and says this when pressed. */
  refusal?: string | null
  /** No button, for use inside one of your own. */
  isStatic?: boolean
}

/** A card of this deck, with its words and picture looked up by key. */
export function Card({ card, size, withReading, onPress, isSelected, refusal, isStatic }: CardProps) {
  const face = useFace(card.key)
  const label = face ? cardLabel(face, card.reversed) : t('A card')
  const art = <CardArt face={face} reversed={card.reversed} size={size} withReading={withReading} label={label} />
  const shared = { className: styles.holder, 'data-card': card.key, 'data-size': size }
  if (isStatic) return <span {...shared}>{art}</span>
  if (onPress) {
    return (
      <Button
        {...shared}
        aria-pressed={isSelected}
        onPress={refusal ? () => toast(refusal) : onPress}
        render={(dom) => <button {...dom} title={refusal ?? undefined} {...(refusal && { 'aria-disabled': true })} />}
      >
        {art}
      </Button>
    )
  }
  return (
    <Popover label={label} trigger={<Button {...shared}>{art}</Button>}>
      {face && <CardDetail face={face} reversed={card.reversed} />}
    </Popover>
  )
}

/** A small card within a sentence. `text` stands in for a card that has since left the deck. */
export function InlineCard({ card, text }: { card: Lying; text?: string }) {
  const face = useFace(card.key)
  if (!face) return <span>{text}</span>
  const name = cardName(face)
  const trigger = (
    <Button className={styles.inline} data-card={card.key}>
      <CardPicture face={face} reversed={card.reversed} />
      {text ?? (card.reversed ? t('{name} (reversed)', { name }) : name)}
    </Button>
  )
  return (
    <Popover label={cardLabel(face, card.reversed)} trigger={trigger}>
      <CardDetail face={face} reversed={card.reversed} />
    </Popover>
  )
}

/** The card that a log part's code names: a key, with ":reversed" if it is. */
export function cardOfCode(code: string): Lying {
  const [key = '', way] = code.split(':')
  return { key, reversed: way === 'reversed' }
}
