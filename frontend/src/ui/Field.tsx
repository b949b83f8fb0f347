import clsx from 'clsx'
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
} from 'react'

import { t } from '~/i18n'

import styles from './Field.module.css'

export interface FieldProps {
  label: string
  hideLabel?: boolean
  description?: ReactNode
  error?: string | null
  className?: string
  autoFocus?: boolean
}

interface ControlProps {
  id: string
  className?: string
  'aria-describedby'?: string
  'aria-invalid'?: boolean
}

/** A label, a description and an error around any control. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }) {
  const { label, hideLabel, description, error, className, autoFocus, children } = props
  const id = useId()
  // React's own autoFocus comes too early in a dialog over another, whose focus scope takes the focus back.
  useEffect(() => {
    if (autoFocus) document.getElementById(id)?.focus()
  }, [autoFocus, id])
  return (
    <div className={clsx(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-describedby': error || description ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {(error || description) && (
        <div id={`${id}-note`} className={error ? styles.error : styles.description} role={error ? 'alert' : undefined}>
          {error || description}
        </div>
      )}
    </div>
  )
}

type TextProps<Tag extends 'input' | 'textarea'> = FieldProps &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: string; onChange: (value: string) => void }

/** Enter moves to the form's next text field, instead of sending the form. */
function goToNextField(event: KeyboardEvent<HTMLInputElement>) {
  if (!isPlainEnter(event)) return
  event.preventDefault()
  const fields = [...(event.currentTarget.form?.querySelectorAll<HTMLElement>('input:not([type]), textarea') ?? [])]
  fields[fields.indexOf(event.currentTarget) + 1]?.focus()
}

/** With `enterKeyHint="next"`, Enter moves to the next text field. */
export function TextField({ label, hideLabel, description, error, className, onChange, ...input }: TextProps<'input'>) {
  return (
    <Field {...{ label, hideLabel, description, error, className }} autoFocus={input.autoFocus}>
      {(control) => (
        <input
          dir="auto"
          autoComplete="off"
          onKeyDown={input.enterKeyHint === 'next' ? goToNextField : undefined}
          {...control}
          {...input}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  )
}

/** Enter on its own, and not the one that picks a word in an input method (Safari marks that only by key code). */
export function isPlainEnter(event: KeyboardEvent) {
  return event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing && event.keyCode !== 229
}

const sizesItself = () => globalThis.CSS?.supports?.('field-sizing', 'content')

function fitToText(element: HTMLTextAreaElement) {
  element.style.height = 'auto'
  if (element.scrollHeight) element.style.height = `${element.scrollHeight + 3}px`
}

/** Text wraps afresh when a phone is turned, or a hidden pane is shown. Returns the way to stop. */
function refitWithWidth(element: HTMLTextAreaElement) {
  if (!globalThis.ResizeObserver) return undefined
  let width = element.offsetWidth
  const observer = new ResizeObserver(() => {
    if (element.offsetWidth === width) return
    width = element.offsetWidth
    // In the next frame, since a browser reports an error if an observer resizes what it observes.
    requestAnimationFrame(() => fitToText(element))
  })
  observer.observe(element)
  return () => observer.disconnect()
}

/** Grows with its text. */
export function TextArea(props: Omit<TextProps<'textarea'>, 'ref'>) {
  const { label, hideLabel, description, error, className, onChange, rows = 3, ...textarea } = props
  const ref = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => {
    if (ref.current && !sizesItself()) fitToText(ref.current)
  }, [props.value])
  useEffect(() => (ref.current && !sizesItself() ? refitWithWidth(ref.current) : undefined), [])
  return (
    <Field {...{ label, hideLabel, description, error, className }} autoFocus={textarea.autoFocus}>
      {(control) => (
        <textarea
          dir="auto"
          rows={rows}
          style={{ minHeight: `max(var(--control), ${rows}lh + 1rem)` }}
          {...control}
          {...textarea}
          ref={ref}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  )
}

interface SelectProps<Value extends string> extends FieldProps {
  value: Value
  onChange: (value: Value) => void
  options: { value: Value; label: string; isDisabled?: boolean }[]
  isDisabled?: boolean
}

/** A value that is not among the options shows as nothing chosen, where a browser would show the first option. */
export function Select<Value extends string>({ value, onChange, options, isDisabled, ...field }: SelectProps<Value>) {
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={value}
          disabled={isDisabled}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {!options.some((option) => option.value === value) && (
            <option value={value} disabled>
              {t('Choose…')}
            </option>
          )}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.isDisabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}
