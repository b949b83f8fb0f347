import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { AnchorHTMLAttributes, ComponentProps, ReactNode, Ref } from 'react'
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components'

import styles from './Button.module.css'
import { toast } from './toast'

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger'
  size?: 'sm' | 'md' | 'lg'
  icon?: LucideIcon
  /** Fills the width. */
  wide?: boolean
  className?: string
}

export interface ButtonProps extends Look, Omit<AriaButtonProps, 'className' | 'children' | 'render'> {
  /** Why this cannot be done now. The button looks disabled, stays focusable, and says this when pressed. */
  refusal?: string | null
  /** Shows only the icon. The label goes to screen readers and to the tooltip. */
  label?: string
  children?: ReactNode
  ref?: Ref<HTMLButtonElement>
}

function classesOf({ variant = 'secondary', size = 'md', wide, className }: Look) {
  return clsx(styles.button, styles[variant], styles[size], wide && styles.wide, className)
}

/**
 * A pending button keeps the focus and answers nothing else. React Aria's own `isPending` would also announce the
 * button by its id, twice, over the move's result, and leave a nameless picture behind once the button has gone.
 */
function whilePending(dom: ComponentProps<'button'>) {
  const kept = Object.entries(dom).filter(([name]) => !/^on(?!Focus|Blur)/.test(name))
  return { ...Object.fromEntries(kept), type: 'button', 'aria-disabled': true, 'data-pending': true } as const
}

export function Button(props: ButtonProps) {
  const { variant, size, wide, className, icon: Icon, refusal, label, children, isPending, ...rest } = props
  const look = { variant: variant ?? (label ? 'quiet' : 'secondary'), size, wide, className }
  return (
    <AriaButton
      aria-label={label}
      {...rest}
      {...(refusal && { type: 'button', onPress: () => toast(refusal) })}
      className={clsx(classesOf(look), label && !children && styles.iconOnly)}
      render={(dom) => (
        <button
          {...(isPending ? whilePending(dom) : dom)}
          title={refusal ?? label}
          {...(refusal && { 'aria-disabled': true })}
        />
      )}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  )
}

/** A link that looks like a button. */
export function ButtonLink(props: Look & Pick<ButtonProps, 'label'> & AnchorHTMLAttributes<HTMLAnchorElement>) {
  const { variant, size, wide, className, icon: Icon, label, children, ...rest } = props
  const look = { variant: variant ?? (label ? 'quiet' : 'secondary'), size, wide, className }
  return (
    <a
      aria-label={label}
      title={label}
      {...rest}
      className={clsx(classesOf(look), label && !children && styles.iconOnly)}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </a>
  )
}
