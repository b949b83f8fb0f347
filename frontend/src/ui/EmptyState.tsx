import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

import styles from './EmptyState.module.css'
import { Row } from './Layout'
import { Hint } from './Text'

interface EmptyStateProps {
  icon?: LucideIcon
  title: string
  /** What to do next. */
  children?: ReactNode
  action?: ReactNode
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps) {
  return (
    <div className={styles.empty}>
      {Icon && (
        <span className={styles.arch}>
          <Icon aria-hidden />
        </span>
      )}
      <p className={styles.title}>{title}</p>
      {children && <Hint>{children}</Hint>}
      {action && <Row justify="center">{action}</Row>}
    </div>
  )
}
