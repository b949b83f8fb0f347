import clsx from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'

import { t } from '~/i18n'

import { Button } from './Button'
import styles from './Dialog.module.css'

export interface DialogProps {
  title: ReactNode
  onClose: () => void
  size?: 'sm' | 'md' | 'lg'
  /** Buttons, kept in view under the content. Put the main one last. */
  footer?: ReactNode
  /** Makes the dialog a form: Enter in a field, or a `type="submit"` button, calls this. */
  onSubmit?: () => unknown
  role?: 'dialog' | 'alertdialog'
  children?: ReactNode
}

/** React Aria hears Escape only inside the dialog, and drops the focus for a frame soon after it opens. */
function useStrayEscape(onClose: () => void) {
  const dialog = useRef<HTMLElement>(null)
  useEffect(() => {
    function hear({ key, target }: KeyboardEvent) {
      if (key === 'Escape' && target === document.body && !dialog.current?.closest('[inert]')) onClose()
    }
    document.addEventListener('keydown', hear)
    return () => document.removeEventListener('keydown', hear)
  }, [onClose])
  return dialog
}

/** Open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, size = 'md', footer, onSubmit, role, children }: DialogProps) {
  const dialog = useStrayEscape(onClose)
  const content = (
    <>
      {/* One that is only for reading may hold nothing else by which a keyboard could scroll it. */}
      {children && (
        <div className={styles.body} tabIndex={footer ? undefined : 0}>
          {children}
        </div>
      )}
      {footer && <div className={styles.footer}>{footer}</div>}
    </>
  )
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={styles.overlay}>
      <Modal className={clsx(styles.modal, styles[size])}>
        <AriaDialog ref={dialog} role={role} className={styles.column}>
          <div className={styles.header}>
            <Heading slot="title">{title}</Heading>
            <Button icon={X} label={t('Close')} onPress={onClose} />
          </div>
          {onSubmit ? (
            <form
              className={styles.column}
              onSubmit={(event) => {
                event.preventDefault()
                // React passes events through portals, up to a form that opened this dialog.
                event.stopPropagation()
                onSubmit()
              }}
            >
              {content}
            </form>
          ) : (
            content
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
