import { type ReactNode, useId } from 'react'

import styles from './Switch.module.css'
import { toast } from './toast'

interface SwitchProps {
  label: string
  description?: ReactNode
  value: boolean
  onChange: (value: boolean) => void
  /** Why this cannot be changed. It is said when pressed. */
  refusal?: string | null
}

export function Switch({ label, description, value, onChange, refusal }: SwitchProps) {
  const id = useId()
  return (
    <div className={styles.switch}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        aria-disabled={refusal ? true : undefined}
        aria-describedby={description ? `${id}-note` : undefined}
        onChange={(event) => (refusal ? toast(refusal) : onChange(event.target.checked))}
      />
      {description && <small id={`${id}-note`}>{description}</small>}
    </div>
  )
}
