import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

import type { Tone } from '~/ui/tone'

import styles from './Banner.module.css'

interface BannerProps {
  label: string
  tone: Tone
  icon: LucideIcon
  actions?: ReactNode
  children: ReactNode
}

/** A strip under the top bar, about the whole table. */
export function Banner({ label, tone, icon: Icon, actions, children }: BannerProps) {
  return (
    <section className={styles.banner} aria-label={label} data-tone={tone}>
      <Icon aria-hidden />
      <p>{children}</p>
      {actions}
    </section>
  )
}
