import clsx from 'clsx'
import { Button } from 'react-aria-components'

import { t } from '~/i18n'

import styles from './HealthDots.module.css'

const STATES = ['unhurt', 'bruised', 'injured']

/** Of the left (0) or right (1) dot of a slot with so many bruises. */
export const stateOf = (bruises: number, side: number) => STATES[side < bruises ? bruises : 0]

/** Twenty units wide, around the origin. */
export function Lamp({ state }: { state?: string }) {
  return (
    <>
      <circle r={state === 'unhurt' ? 7 : 8.5} />
      {state === 'injured' && <path d="M-4-4 4 4M4-4-4 4" />}
    </>
  )
}

function Dot({ state }: { state?: string }) {
  return (
    <svg viewBox="-10 -10 20 20" className={styles.dot} data-dot={state} aria-hidden>
      <Lamp state={state} />
    </svg>
  )
}

interface HealthDotsProps {
  name: string
  /** The bruises in each injury slot. */
  slots: readonly number[]
  /** The same in words. */
  words: string
  /** Makes the dots pressable: a dark one marks a bruise on, and a lit one marks one off. */
  onMark?: (on: boolean) => void
  /** How many bruises are on their way to the server: fewer than none, for those being taken off. */
  pending?: number
}

/** One pair of dots for each injury slot. */
export function HealthDots({ name, slots, words, onMark, pending = 0 }: HealthDotsProps) {
  const label = t('Health of {name}: {words}', { name, words })
  const lit = slots.reduce((sum, bruises) => sum + bruises, 0)
  // The dots that will change: the first dark ones, or the last lit ones.
  const dots = slots.flatMap((bruises, slot) => [0, 1].map((side) => ({ dot: 2 * slot + side, isLit: side < bruises })))
  const changing =
    pending < 0
      ? dots.filter(({ isLit }) => isLit).slice(pending)
      : dots.filter(({ isLit }) => !isLit).slice(0, pending)
  function draw(slot: number, side: number) {
    const [dot, bruises] = [2 * slot + side, slots[slot] ?? 0]
    const isLit = side < bruises
    const picture = <Dot state={stateOf(bruises, side)} />
    if (!onMark) return picture
    const isPending = changing.some((each) => each.dot === dot)
    const action = isLit ? t('Take a bruise off {name}', { name }) : t('Mark a bruise on {name}', { name })
    return (
      <Button
        className={clsx(styles.press, isPending && styles.pending)}
        // Every dot takes a press, but the keyboard stops only at the two where light meets dark.
        excludeFromTabOrder={dot !== lit && dot !== lit - 1}
        aria-label={isPending ? t('{action}: on its way to the server', { action }) : action}
        onPress={() => isPending || onMark(!isLit)}
      >
        {picture}
      </Button>
    )
  }
  return (
    <span role={onMark ? 'group' : 'img'} aria-label={label} title={words} className={styles.dots}>
      {slots.map((_, slot) => (
        <span key={slot} className={styles.slot}>
          {draw(slot, 0)}
          {draw(slot, 1)}
        </span>
      ))}
    </span>
  )
}
