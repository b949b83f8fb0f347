import { CircleAlert, CircleCheck, Info, X } from 'lucide-react'
import { useEffect, useState } from 'react'
import { createPortal } from 'react-dom'
import { create } from 'zustand'

import { t } from '~/i18n'

import styles from './toast.module.css'

interface Options {
  tone?: 'neutral' | 'good' | 'danger'
  action?: { label: string; onPress: () => void }
}
type Toast = Options & { id: number; message: string }

const MOST_AT_ONCE = 3
const ICONS = { neutral: Info, good: CircleCheck, danger: CircleAlert }
const useToasts = create<Toast[]>(() => [])
let lastId = 0

/** Shows a passing message, and announces it. */
export function toast(message: string, options: Options = {}) {
  const others = useToasts.getState().filter((shown) => shown.message !== message)
  useToasts.setState([...others, { ...options, message, id: ++lastId }].slice(-MOST_AT_ONCE), true)
}

function dismiss(id: number) {
  useToasts.setState((toasts) => toasts.filter((shown) => shown.id !== id), true)
}

function ToastView({ id, message, tone = 'neutral', action }: Toast) {
  const [held, setHeld] = useState(false)
  const lasts = (action ? 9000 : 4000) + message.length * 50
  useEffect(() => {
    if (held) return
    const timer = setTimeout(() => dismiss(id), lasts)
    return () => clearTimeout(timer)
  }, [id, held, lasts])

  const Icon = ICONS[tone]
  return (
    <div className={styles.toast} data-tone={tone} onFocus={() => setHeld(true)} onBlur={() => setHeld(false)}>
      <Icon aria-hidden />
      <p>{message}</p>
      {action && (
        <button
          onClick={() => {
            dismiss(id)
            action.onPress()
          }}
        >
          {action.label}
        </button>
      )}
      <button aria-label={t('Dismiss')} onClick={() => dismiss(id)}>
        <X aria-hidden />
      </button>
    </div>
  )
}

export function Toasts() {
  const toasts = useToasts()
  // The top-layer mark keeps toasts within reach while a dialog is open.
  return createPortal(
    <section
      className={styles.toasts}
      aria-label={t('Notices')}
      aria-live="polite"
      data-theme="dark"
      data-react-aria-top-layer
    >
      {toasts.map((shown) => (
        <ToastView key={shown.id} {...shown} />
      ))}
    </section>,
    document.body,
  )
}
