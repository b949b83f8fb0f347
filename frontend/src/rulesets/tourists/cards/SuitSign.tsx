import styles from './SuitSign.module.css'
import { type Suit, suitName } from './words'

const SWORD = 'M0-28l4.5 8V10H9v4.5H2.5V25h-5V14.5H-9V10h4.5v-30z'

// The signs in the cards' corners, in one colour.
const SIGNS = {
  ROCK: <path d="M-21 16l9-22 5 4 8-17L21 16z" />,
  PAPER: (
    <path
      fillRule="evenodd"
      d="M-14-19H8a6 6 0 0 1 6 6V9h7v4a6 6 0 0 1-6 6H-4a6 6 0 0 1-6-6V-8h-10v-5a6 6 0 0 1 6-6zM-4-12v4H8v-4zM-4-3v4H8v-4z"
    />
  ),
  BLADES: (
    <>
      <path d={SWORD} transform="rotate(45)" />
      <path d={SWORD} transform="rotate(-45)" />
    </>
  ),
  SERPENT: (
    <>
      <path d="M6-14H-3a7 7 0 0 0 0 14h5a7.5 7.5 0 0 1 0 15H-8" fill="none" stroke="currentColor" strokeWidth="7" />
      <path d="M-7 11.5v7q-8 0-12-8 6 2 12 1zM3-19q10-3 14 5-4 7-14 5z" />
    </>
  ),
  UNKNOWN: (
    <>
      <path fillRule="evenodd" d="M-22 4Q0-22 22 4 0 28-22 4zM0-5a8.5 8.5 0 1 0 .01 0zM0-1a4.5 4.5 0 1 0 .01 0z" />
      <path d="M0-13v-6M-11-10l-3-5M11-10l3-5" stroke="currentColor" strokeWidth="3.5" />
    </>
  ),
}

/** A suit's sign in its colour, as tall as the text. It is `decorative` where the suit's name stands beside it. */
export function SuitSign({ suit, decorative }: { suit: Suit; decorative?: boolean }) {
  return (
    <svg className={styles.sign} data-suit={suit} viewBox="-22 -22 44 44" role="img" aria-hidden={decorative}>
      {!decorative && <title>{suitName(suit)}</title>}
      {SIGNS[suit]}
    </svg>
  )
}

/** A suit's sign and its name. */
export function SuitLabel({ suit }: { suit: Suit }) {
  return (
    <span className={styles.label}>
      <SuitSign suit={suit} decorative />
      {suitName(suit)}
    </span>
  )
}
