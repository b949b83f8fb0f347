import clsx from 'clsx'
import { Button } from 'react-aria-components'

import { t } from '~/i18n'

import styles from './HealthDots.module.css'

const STATES = ['unhurt', 'bruised', 'injured']

function Dot({ state }: { state?: string }) {
  return (
    <svg viewBox="-10 -10 20 20" className={styles.dot} data-dot={state} aria-hidden>
      <circle r={state === 'unhurt' ? 7 : 8.5} />
      {state === 'injured' && <path d="M-4-4 4 4M4-4-4 4" />}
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
  className?: string
}

/** One pair of dots for each injury slot. */
export function HealthDots({ name, slots, words, onMark, className }: HealthDotsProps) {
  const label = t('Health of {name}: {words}', { name, words })
  const lit = slots.reduce((sum, bruises) => sum + bruises, 0)
  function draw(slot: number, side: number) {
    const [dot, bruises] = [2 * slot + side, slots[slot] ?? 0]
    const isLit = side < bruises
    const picture = <Dot state={STATES[isLit ? bruises : 0]} />
    if (!onMark) return picture
    return (
      <Button
        className={styles.press}
        // Every dot takes a press, but the keyboard stops only at the two where light meets dark.
        excludeFromTabOrder={dot !== lit && dot !== lit - 1}
        aria-label={isLit ? t('Take a bruise off {name}', { name }) : t('Mark a bruise on {name}', { name })}
        onPress={() => onMark(!isLit)}
      >
        {picture}
      </Button>
    )
  }
  return (
    <span role={onMark ? 'group' : 'img'} aria-label={label} title={words} className={clsx(styles.dots, className)}>
      {slots.map((_, slot) => (
        <span key={slot} className={styles.slot}>
          {draw(slot, 0)}
          {draw(slot, 1)}
        </span>
      ))}
    </span>
  )
}
