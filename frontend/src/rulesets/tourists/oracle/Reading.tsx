import { t } from '~/i18n'

import { Card, type Lying } from '../cards/Card'
import { useFace } from '../cards/faces'
import { readingOf } from '../cards/words'
import styles from './Reading.module.css'

interface Words {
  title: string
  reading: string
}

/** A card beside what it says, the way up that it lies. `words` are those that it had when it was drawn. */
export function Reading({ card, words }: { card: Lying; words?: Words }) {
  const face = useFace(card.key)
  return (
    <div className={styles.reading}>
      <Card card={card} size="sm" />
      <p dir="auto">
        <strong>{(words ?? face)?.title}</strong> {words?.reading ?? (face && readingOf(face, card.reversed))}
      </p>
    </div>
  )
}

/** A card from one of the oracle's extra decks. */
export function ExtraReading(draw: Words & { reversed: boolean; pictureUrl: string | null }) {
  const { title, reading, reversed, pictureUrl } = draw
  return (
    <div className={styles.reading}>
      {pictureUrl ? <img src={pictureUrl} alt="" data-reversed={reversed} /> : <span />}
      <p dir="auto">
        <strong>{reversed ? t('{title}, reversed', { title }) : title}</strong> {reading}
      </p>
    </div>
  )
}
