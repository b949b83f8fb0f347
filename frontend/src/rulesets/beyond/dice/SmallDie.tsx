import { lookOf } from './D20'
import styles from './dice.module.css'

/** A d20 the size of a word. It is read out as its number. */
export function SmallDie({ value, isStruck }: { value: number; isStruck?: boolean }) {
  const Number = isStruck ? 's' : 'span'
  return (
    <span className={styles.small} data-look={lookOf(value)} data-struck={isStruck || undefined}>
      <svg viewBox="-12 -12 24 24" aria-hidden>
        <path className={styles.face} d="M0-11.5 10-5.8V5.8L0 11.5-10 5.8V-5.8Z" />
        <path className={styles.edges} d="M0-11.5-10 5.8H10ZM-10-5.8-5-2.8M10-5.8 5-2.8M0 5.8v5.7" />
      </svg>
      <Number>{value}</Number>
    </span>
  )
}
