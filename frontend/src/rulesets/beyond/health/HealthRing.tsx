import { Lamp, stateOf } from './HealthDots'
import styles from './HealthDots.module.css'
import { ringOf } from './ring'

/** The dots around a token's rim. They stay inside its cell and off its face, however many there are. */
export function HealthRing({ slots }: { slots: readonly number[] }) {
  const { size, pairs } = ringOf(slots.length)
  return (
    <svg viewBox="-50 -50 100 100" className={styles.ring}>
      {pairs.map(([left, right], slot) => (
        <g key={slot}>
          <path className={styles.housing} d={`M${left.x} ${left.y}L${right.x} ${right.y}`} strokeWidth={size + 1.5} />
          {[left, right].map(({ x, y }, side) => (
            <g
              key={side}
              transform={`translate(${x} ${y}) scale(${size / 19})`}
              className={styles.dot}
              data-dot={stateOf(slots[slot] ?? 0, side)}
            >
              <Lamp state={stateOf(slots[slot] ?? 0, side)} />
            </g>
          ))}
        </g>
      ))}
    </svg>
  )
}
