import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'

import styles from './Tabs.module.css'

interface TabsProps {
  label: string
  tabs: { id: string; title: ReactNode; content: ReactNode }[]
  /** Leave both out, and the tabs keep their own choice. */
  selected?: string
  onSelect?: (id: string) => void
}

export function Tabs({ label, tabs, selected, onSelect }: TabsProps) {
  return (
    <Aria.Tabs selectedKey={selected} onSelectionChange={(key) => onSelect?.(String(key))}>
      <Aria.TabList aria-label={label} className={styles.list}>
        {tabs.map(({ id, title }) => (
          <Aria.Tab key={id} id={id} className={styles.tab}>
            {title}
          </Aria.Tab>
        ))}
      </Aria.TabList>
      {tabs.map(({ id, content }) => (
        <Aria.TabPanel key={id} id={id} className={styles.panel}>
          {content}
        </Aria.TabPanel>
      ))}
    </Aria.Tabs>
  )
}
