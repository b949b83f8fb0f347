import { CircleAlert, CircleCheck, EyeOff, Info, Lightbulb, type LucideIcon, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

import styles from './Notice.module.css'
import type { Tone } from './tone'

const ICONS = {
  neutral: Info,
  accent: Lightbulb,
  good: CircleCheck,
  warn: TriangleAlert,
  danger: CircleAlert,
  secret: EyeOff,
}

/** Advice, a warning or an error that stays in the page. */
export function Notice({ tone = 'neutral', icon, children }: { tone?: Tone; icon?: LucideIcon; children: ReactNode }) {
  const Icon = icon ?? ICONS[tone]
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  )
}
