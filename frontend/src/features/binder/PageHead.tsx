import type { ReactNode } from 'react'

import { Eyebrow } from '~/ui/Text'

import styles from './Binder.module.css'

interface PageHeadProps {
  eyebrow: string
  title: string
  /** Before the title, such as a portrait. */
  sign?: ReactNode
  menu?: ReactNode
}

export function PageHead({ eyebrow, title, sign, menu }: PageHeadProps) {
  return (
    <header className={styles.head}>
      {sign}
      <div>
        <Eyebrow>{eyebrow}</Eyebrow>
        <h2 dir="auto">{title}</h2>
      </div>
      {menu}
    </header>
  )
}
