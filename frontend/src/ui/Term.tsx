import type { ReactNode } from 'react'
import { Button } from 'react-aria-components'

import { Popover } from './Popover'
import styles from './Popover.module.css'

interface TermProps {
  name: string
  meaning: ReactNode
  /** The word as it stands in the sentence, if that is not its name. */
  children?: ReactNode
}

/** A word of the game, which explains itself when pressed. */
export function Term({ name, meaning, children }: TermProps) {
  return (
    <Popover label={name} trigger={<Button className={styles.term}>{children ?? name}</Button>}>
      <strong className={styles.name}>{name}</strong>
      <div>{meaning}</div>
    </Popover>
  )
}
