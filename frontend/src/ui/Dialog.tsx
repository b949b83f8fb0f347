import clsx from 'clsx'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Heading, Modal, ModalOverlay } from 'react-aria-components'

import { t } from '~/i18n'

import { Button } from './Button'
import styles from './Dialog.module.css'
import { EscapableDialog } from './EscapableDialog'

export interface DialogProps {
  title: ReactNode
  onClose: () => void
  size?: 'sm' | 'md' | 'lg'
  /** Buttons, kept in view under the content. Put the main one last. */
  footer?: ReactNode
  /** Kept in view above the buttons, however far the content is scrolled. */
  notice?: ReactNode
  /** Makes the dialog a form: Enter in a field, or a `type="submit"` button, calls this. */
  onSubmit?: () => unknown
  role?: 'dialog' | 'alertdialog'
  children?: ReactNode
}

/** Open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, size = 'md', footer, notice, onSubmit, role, children }: DialogProps) {
  const content = (
    <>
      {/* One that is only for reading may hold nothing else by which a keyboard could scroll it. */}
      {children && (
        <div className={styles.body} tabIndex={footer ? undefined : 0}>
          {children}
        </div>
      )}
      <div className={styles.notice}>{notice}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </>
  )
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={styles.overlay}>
      <Modal className={clsx(styles.modal, styles[size])}>
        <EscapableDialog role={role} className={styles.column}>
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
        </EscapableDialog>
      </Modal>
    </ModalOverlay>
  )
}
