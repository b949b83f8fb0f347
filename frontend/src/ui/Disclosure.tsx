import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'

import styles from './Disclosure.module.css'

export function Disclosure({
  title,
  startsOpen,
  children,
}: {
  title: ReactNode
  startsOpen?: boolean
  children: ReactNode
}) {
  return (
    <details className={styles.disclosure} open={startsOpen}>
      <summary>
        <ChevronRight aria-hidden />
        {title}
      </summary>
      {children}
    </details>
  )
}
