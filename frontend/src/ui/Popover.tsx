import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'

import { EscapableDialog } from './EscapableDialog'
import styles from './Popover.module.css'

interface PopoverProps {
  /** A `Button`, ours or React Aria's. */
  trigger: ReactNode
  label: string
  children: ReactNode | ((close: () => void) => ReactNode)
}

/** A small panel beside the button that opens it. */
export function Popover({ trigger, label, children }: PopoverProps) {
  return (
    <Aria.DialogTrigger>
      {trigger}
      <Aria.Popover className={styles.popover} offset={6}>
        <EscapableDialog className={styles.panel} aria-label={label}>
          {({ close }) => (typeof children === 'function' ? children(close) : children)}
        </EscapableDialog>
      </Aria.Popover>
    </Aria.DialogTrigger>
  )
}
