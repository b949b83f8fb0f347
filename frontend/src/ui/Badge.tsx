import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

import styles from './Badge.module.css'
import type { Tone } from './tone'

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}) {
  return (
    <span className={styles.badge} data-tone={tone}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  )
}

/** How many things want attention. Zero shows nothing. */
export function Count({ value }: { value: number }) {
  return value > 0 ? <span className={styles.count}>{value > 99 ? '99+' : value}</span> : null
}
