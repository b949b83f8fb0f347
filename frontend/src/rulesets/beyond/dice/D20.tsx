import clsx from 'clsx'
import { useEffect, useState } from 'react'

import { t } from '~/i18n'

import styles from './dice.module.css'
import { facesInSight, numbering } from './icosahedron'

export const TUMBLE_MS = 850

export const lookOf = (value: number) => (value === 1 ? 'one' : value === 20 ? 'twenty' : 'plain')

interface D20Props {
  /** Leave it out for a die that is not thrown yet. */
  value?: number
  /** Give the die a new key for each throw. */
  isTumbling?: boolean
  className?: string
}

export function D20({ value, isTumbling, className }: D20Props) {
  const [progress, setProgress] = useState(0)
  useEffect(() => {
    if (!isTumbling) return
    const start = performance.now()
    let frame = requestAnimationFrame(function step() {
      setProgress(Math.min(1, (performance.now() - start) / TUMBLE_MS))
      frame = requestAnimationFrame(step)
    })
    return () => cancelAnimationFrame(frame)
  }, [isTumbling])

  const left = isTumbling ? 1 - progress : 0
  const hop = Math.abs(Math.sin(left * Math.PI * 2.5)) * left ** 2
  const numbers = value ? numbering(value) : []
  const look = value && !isTumbling ? lookOf(value) : 'plain'
  return (
    <svg
      viewBox="-52 -52 104 108"
      role="img"
      aria-label={value && !isTumbling ? t('The die shows {value}', { value }) : t('A twenty-sided die')}
      className={clsx(styles.d20, className)}
      data-look={look}
    >
      <g transform={`translate(${-70 * left ** 2} 0)`}>
        <ellipse className={styles.shadow} cy="48" rx={34 - 12 * hop} ry="6" />
        <g transform={`translate(0 ${-34 * hop})`}>
          {facesInSight(left ** 2).map(({ index, points, light, matrix }) => (
            <g key={index}>
              <polygon className={styles.face} points={points} />
              <polygon points={points} className={light > 0.6 ? styles.lit : styles.shaded} opacity={shadeOf(light)} />
              <text
                transform={`matrix(${matrix.join(' ')})`}
                className={index === 0 ? styles.thrown : styles.number}
                y={index === 0 ? 8.5 : 6}
              >
                {numbers[index] ?? (index === 0 ? '?' : '')}
              </text>
            </g>
          ))}
          {look === 'one' && (
            <path
              className={styles.crack}
              d="M13-41 9-29l7 8-4 9 9 9-2 11 9 8-3 17M16-21l13-3 9 6M-41 12l13 1 7 9 11 1 4 19"
            />
          )}
        </g>
      </g>
    </svg>
  )
}

const shadeOf = (light: number) => Math.abs(light - 0.6) * 0.55
