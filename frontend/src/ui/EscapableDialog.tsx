import { use, useEffect, useRef } from 'react'
import { Dialog, type DialogProps, OverlayTriggerStateContext } from 'react-aria-components'

import { useBackToClose } from './useBackToClose'

/**
 * React Aria's dialog hears Escape only while it holds the focus, which it drops for a frame soon after it opens, and
 * when the focused button goes. Under a trigger or a modal, it needs no `onClose`. The browser's Back closes it too.
 */
export function EscapableDialog({ onClose, ...props }: DialogProps & { onClose?: () => void }) {
  const dialog = useRef<HTMLElement>(null)
  const overlay = use(OverlayTriggerStateContext)
  useBackToClose(() => (onClose ? onClose() : overlay?.close()))
  useEffect(() => {
    function hear({ key, target }: KeyboardEvent) {
      if (key !== 'Escape' || target !== document.body || dialog.current?.closest('[inert]')) return
      if (onClose) onClose()
      else overlay?.close()
    }
    document.addEventListener('keydown', hear)
    return () => document.removeEventListener('keydown', hear)
  }, [onClose, overlay])
  return <Dialog {...props} ref={dialog} />
}
