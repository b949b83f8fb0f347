import { Minus, Plus } from 'lucide-react'
import { type KeyboardEvent, useId } from 'react'

import { t } from '~/i18n'

import { Button } from './Button'
import fieldStyles from './Field.module.css'
import styles from './Stepper.module.css'

interface StepperProps {
  label: string
  hideLabel?: boolean
  value: number
  onChange: (value: number) => void
  min?: number
  max?: number
}

/** A small whole number, changed with a thumb or with the arrow keys. */
export function Stepper({ label, hideLabel, value, onChange, min = 0, max = 99 }: StepperProps) {
  const id = useId()
  const set = (wanted: number) => {
    const next = Math.min(max, Math.max(min, wanted))
    if (next !== value) onChange(next)
  }
  const onKeyDown = (event: KeyboardEvent) => {
    const wanted = { ArrowUp: value + 1, ArrowDown: value - 1, Home: min, End: max }[event.key]
    if (wanted === undefined) return
    event.preventDefault()
    set(wanted)
  }
  return (
    <div className={fieldStyles.field}>
      <span id={id} className={hideLabel ? 'visually-hidden' : fieldStyles.label}>
        {label}
      </span>
      <div className={styles.stepper}>
        <Button
          icon={Minus}
          label={t('Lower {label}', { label })}
          refusal={value <= min ? t('The least is {min}.', { min }) : null}
          onPress={() => set(value - 1)}
        />
        <span
          role="spinbutton"
          tabIndex={0}
          aria-labelledby={id}
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-live="polite"
          onKeyDown={onKeyDown}
        >
          {value}
        </span>
        <Button
          icon={Plus}
          label={t('Raise {label}', { label })}
          refusal={value >= max ? t('The most is {max}.', { max }) : null}
          onPress={() => set(value + 1)}
        />
      </div>
    </div>
  )
}
