import clsx from 'clsx'
import { Check, type LucideIcon } from 'lucide-react'
import { type ReactNode, useId } from 'react'

import styles from './Choices.module.css'
import fieldStyles from './Field.module.css'
import { toast } from './toast'

export interface Choice<Value> {
  value: Value
  label: ReactNode
  description?: ReactNode
  icon?: LucideIcon
  /** Why this cannot be chosen. It is said when pressed. */
  refusal?: string | null
}

interface GroupProps<Value> {
  label: string
  hideLabel?: boolean
  options: Choice<Value>[]
  /** `cards` suits options with descriptions, and `tabs` a filter over a list. */
  look?: 'chips' | 'cards' | 'tabs'
  /** What is chosen is still on its way to the server. */
  isPending?: boolean
}

function Group<Value extends string | number>(
  props: GroupProps<Value> & { type: 'radio' | 'checkbox'; chosen: readonly unknown[]; onPick: (value: Value) => void },
) {
  const { label, hideLabel, options, look = 'chips', isPending, type, chosen, onPick } = props
  const name = useId()
  return (
    <fieldset className={styles.group} aria-busy={isPending}>
      <legend className={hideLabel ? 'visually-hidden' : clsx(fieldStyles.label, styles.legend)}>{label}</legend>
      <div className={styles[look]}>
        {options.map(({ value, label, description, icon: Icon, refusal }) => (
          <label key={value} className={styles.choice} title={refusal ?? undefined}>
            <input
              type={type}
              name={name}
              checked={chosen.includes(value)}
              aria-disabled={refusal ? true : undefined}
              onChange={() => (refusal ? toast(refusal) : onPick(value))}
            />
            {type === 'checkbox' && chosen.includes(value) ? <Check aria-hidden /> : Icon && <Icon aria-hidden />}
            <span className={styles.words}>
              <span dir="auto">{label}</span>
              {description && <small>{description}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}

/** Pick one. */
export function Choices<Value extends string | number>(
  props: GroupProps<Value> & { value: Value | null | undefined; onChange: (value: Value) => void },
) {
  return <Group {...props} type="radio" chosen={[props.value]} onPick={props.onChange} />
}

/** Pick any number. */
export function MultipleChoices<Value extends string | number>(
  props: GroupProps<Value> & { value: readonly Value[]; onChange: (value: Value[]) => void },
) {
  const { value, onChange } = props
  const toggle = (picked: Value) =>
    onChange(value.includes(picked) ? value.filter((other) => other !== picked) : [...value, picked])
  return <Group {...props} type="checkbox" chosen={value} onPick={toggle} />
}
