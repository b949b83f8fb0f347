import clsx from 'clsx'
import type { ReactNode } from 'react'

import styles from './Text.module.css'

interface TextProps {
  className?: string
  children: ReactNode
}

/** A name inside a line. It is isolated, so that a right-to-left name leaves the sentence in order. */
export const Name = ({ className, children }: TextProps) => (
  <bdi className={clsx(styles.name, className)}>{children}</bdi>
)

/** What someone wrote, in the story's typeface, with its line breaks. */
export function Prose({ className, children }: TextProps) {
  return (
    <p dir="auto" className={clsx(styles.prose, className)}>
      {children}
    </p>
  )
}

/** Advice and small print. */
export const Hint = ({ className, children }: TextProps) => <p className={clsx(styles.hint, className)}>{children}</p>

/** A few words in spaced capitals, over a title or a figure. */
export function Eyebrow({ className, children }: TextProps) {
  return <span className={clsx(styles.eyebrow, className)}>{children}</span>
}
