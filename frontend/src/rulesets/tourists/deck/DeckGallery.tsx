import type { ReactNode } from 'react'

import { Hint } from '~/ui/Text'

import type { Face } from '../cards/faces'
import { SuitSign } from '../cards/SuitSign'
import styles from './DeckGallery.module.css'
import { groupsOf } from './groups'

interface DeckGalleryProps {
  faces: readonly Face[]
  /** Small cards, many to a row. */
  compact?: boolean
  children: (face: Face) => ReactNode
}

/** A whole deck, suit by suit. */
export function DeckGallery({ faces, compact, children }: DeckGalleryProps) {
  const Heading = compact ? 'h3' : 'h2'
  return groupsOf(faces)
    .filter((group) => group.faces.length > 0)
    .map(({ id, suit, name, meaning, faces }) => (
      <section key={id} className={styles.group} aria-label={name} data-suit={suit}>
        <div className={styles.heading}>
          <Heading>
            {suit && <SuitSign suit={suit} decorative />} {name}
          </Heading>
          <Hint>{meaning}</Hint>
        </div>
        <ul className={compact ? styles.compact : styles.roomy}>
          {faces.map((face) => (
            <li key={face.key}>{children(face)}</li>
          ))}
        </ul>
      </section>
    ))
}
