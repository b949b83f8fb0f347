import { createPortal } from 'react-dom'

import { CardPicture } from '../cards/CardArt'
import type { Face } from '../cards/faces'
import { cardName } from '../cards/words'
import styles from './CutOuts.module.css'

const TO_A_SHEET = 6
const ROOM_FOR_LETTERS = 290

/** A GM's longer words are set smaller, to fit the card. */
function typeSize({ title, uprightReading, reversedReading }: Face) {
  const letters = 2 * title.length + uprightReading.length + reversedReading.length
  return `${7.5 * Math.min(1, Math.sqrt(ROOM_FOR_LETTERS / letters))}pt`
}

/** While this is rendered, printing the page prints these cards and nothing else. */
export function CutOuts({ faces }: { faces: readonly Face[] }) {
  const sheets = Array.from({ length: Math.ceil(faces.length / TO_A_SHEET) }, (_, sheet) =>
    faces.slice(sheet * TO_A_SHEET, (sheet + 1) * TO_A_SHEET),
  )
  return createPortal(
    <div className={styles.cutOuts}>
      {sheets.map((sheet, index) => (
        <div key={index} className={styles.sheet}>
          {sheet.map((face) => (
            <div key={face.key} className={styles.card} style={{ fontSize: typeSize(face) }}>
              <CardPicture face={face} />
              <small>{cardName(face)}</small>
              <strong dir="auto">{face.title}</strong>
              <p dir="auto">{face.uprightReading}</p>
              <p dir="auto" className={styles.reversed}>
                {face.reversedReading}
              </p>
            </div>
          ))}
        </div>
      ))}
    </div>,
    document.body,
  )
}
