import clsx from 'clsx'
import { Button } from 'react-aria-components'

import { t } from '~/i18n'

import styles from './HealthDots.module.css'

export interface Dots {
  slots: number
  bruises: number
}

export function describeHealth({ slots, bruises }: Dots) {
  const injuries = Math.floor(bruises / 2)
  if (bruises === 0) return t('Unhurt, with {slots, plural, one {# injury slot} other {# injury slots}}', { slots })
  if (injuries === 0) return t('A bruise, and {slots, plural, one {# injury slot} other {# injury slots}}', { slots })
  const values = { injuries, slots }
  return bruises % 2
    ? t('{injuries, plural, one {# injury} other {# injuries}} of {slots}, and a bruise', values)
    : t('{injuries, plural, one {# injury} other {# injuries}} of {slots}', values)
}

/** Both dots of a full slot are injured; the first of a half-full one is bruised. */
function stateOf(dot: number, bruises: number) {
  if (dot >= bruises) return 'unhurt'
  return (dot | 1) < bruises ? 'injured' : 'bruised'
}

function Dot({ state }: { state: string }) {
  return (
    <svg viewBox="-10 -10 20 20" className={styles.dot} data-dot={state} aria-hidden>
      <circle r={state === 'unhurt' ? 6.5 : 9} />
      {state === 'injured' && <path d="M-4-4 4 4M4-4-4 4" />}
    </svg>
  )
}

interface HealthDotsProps extends Dots {
  name: string
  /** Makes the dots pressable: a dark one marks a bruise on, and a lit one marks one off. */
  onMark?: (on: boolean) => void
  className?: string
}

/** One pair of dots for each injury slot. */
export function HealthDots({ name, slots, bruises, onMark, className }: HealthDotsProps) {
  const label = t('Health of {name}: {health}', { name, health: describeHealth({ slots, bruises }) })
  function draw(dot: number) {
    const picture = <Dot key={dot} state={stateOf(dot, bruises)} />
    if (!onMark) return picture
    // Every dot takes a press, but the keyboard stops only at the two where light meets dark.
    const isAtEdge = dot === bruises || dot === bruises - 1
    return (
      <Button
        key={dot}
        className={styles.press}
        excludeFromTabOrder={!isAtEdge}
        aria-label={dot < bruises ? t('Take a bruise off {name}', { name }) : t('Mark a bruise on {name}', { name })}
        onPress={() => onMark(dot >= bruises)}
      >
        {picture}
      </Button>
    )
  }
  return (
    <span role={onMark ? 'group' : 'img'} aria-label={label} title={label} className={clsx(styles.dots, className)}>
      {Array.from({ length: slots }, (_, slot) => (
        <span key={slot} className={styles.slot}>
          {draw(2 * slot)}
          {draw(2 * slot + 1)}
        </span>
      ))}
    </span>
  )
}
