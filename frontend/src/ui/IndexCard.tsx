import clsx from 'clsx'
import type { HTMLAttributes, ReactNode } from 'react'
import { Button } from 'react-aria-components'

import styles from './IndexCard.module.css'
import { Eyebrow } from './Text'
import type { Tone } from './tone'

interface IndexCardProps extends Omit<HTMLAttributes<HTMLElement>, 'title'> {
  title: ReactNode
  /** What kind of thing this is, above the rule. */
  eyebrow?: ReactNode
  /** The colour of the rule. `secret` also dashes the edge. */
  tone?: Tone
  /** A menu or small buttons, in the corner. */
  actions?: ReactNode
  /** Makes the whole card a button, named by its title. Controls inside it still work. */
  onPress?: () => void
  isSelected?: boolean
  as?: 'div' | 'li'
}

export function IndexCard(props: IndexCardProps) {
  const { title, eyebrow, tone = 'accent', actions, onPress, isSelected, as: Tag = 'div', children, ...rest } = props
  return (
    <Tag
      {...rest}
      className={clsx(styles.card, props.className)}
      data-tone={tone}
      data-selected={isSelected || undefined}
    >
      <div className={styles.head}>
        <Eyebrow>{eyebrow}</Eyebrow>
        {actions}
      </div>
      <div className={styles.title} dir="auto">
        {onPress ? (
          <Button className={styles.press} onPress={onPress} aria-pressed={isSelected}>
            {title}
          </Button>
        ) : (
          title
        )}
      </div>
      {children && <div className={styles.body}>{children}</div>}
    </Tag>
  )
}
