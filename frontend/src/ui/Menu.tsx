import { Check, Ellipsis, type LucideIcon } from 'lucide-react'
import { type ReactNode, use } from 'react'
import * as Aria from 'react-aria-components'

import { Button } from './Button'
import styles from './Popover.module.css'
import { useBackToClose } from './useBackToClose'

interface MenuProps {
  /** Names the default "…" button, and so the menu. */
  label?: string
  /** A `Button` of your own. */
  trigger?: ReactNode
  children: ReactNode
}

export function Menu({ label, trigger, children }: MenuProps) {
  return (
    <Aria.MenuTrigger>
      {trigger ?? <Button icon={Ellipsis} size="sm" label={label} />}
      <Items>{children}</Items>
    </Aria.MenuTrigger>
  )
}

function Items({ children }: { children: ReactNode }) {
  const menu = use(Aria.OverlayTriggerStateContext)
  useBackToClose(() => menu?.close(), !!menu?.isOpen)
  return (
    <Aria.Popover className={styles.popover} placement="bottom end" offset={4}>
      <Aria.Menu className={styles.menu}>{children}</Aria.Menu>
    </Aria.Popover>
  )
}

export interface MenuItemProps {
  icon?: LucideIcon
  onAction?: () => unknown
  href?: string
  target?: '_blank'
  /** Why this cannot be done now. It is written under the disabled item. */
  refusal?: string | null
  description?: string
  danger?: boolean
  /** Marks the item as the one in force. */
  isCurrent?: boolean
  children: string
}

export function MenuItem({ icon: Icon, refusal, description, danger, isCurrent, children, ...rest }: MenuItemProps) {
  const note = refusal ?? description
  return (
    <Aria.MenuItem
      {...rest}
      textValue={children}
      isDisabled={!!refusal}
      className={styles.item}
      data-danger={danger || undefined}
    >
      {Icon && <Icon aria-hidden />}
      <span className={styles.words}>
        <span slot="label" dir="auto">
          {children}
        </span>{' '}
        {note && <span slot="description">{note}</span>}
      </span>
      {isCurrent && <Check aria-hidden />}
    </Aria.MenuItem>
  )
}

export function MenuSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Aria.MenuSection className={styles.section}>
      <Aria.Header>{title}</Aria.Header>
      {children}
    </Aria.MenuSection>
  )
}

export const MenuSeparator = () => <Aria.Separator className={styles.separator} />
