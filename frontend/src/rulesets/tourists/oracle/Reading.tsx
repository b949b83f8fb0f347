import { Card, type Lying } from '../cards/Card'
import { useFace } from '../cards/faces'
import { readingOf } from '../cards/words'
import styles from './Reading.module.css'

/** A card beside what it says, the way up that it lies. */
export function Reading({ card }: { card: Lying }) {
  const face = useFace(card.key)
  return (
    <div className={styles.reading}>
      <Card card={card} size="sm" />
      <p dir="auto">
        <strong>{face?.title}</strong> {face && readingOf(face, card.reversed)}
      </p>
    </div>
  )
}
