import type { ReactNode } from 'react'

import type { Answer } from '~/api/http'
import { Button } from '~/ui/Button'
import { Dialog, type DialogProps } from '~/ui/Dialog'

interface FormDialogProps extends Pick<DialogProps, 'title' | 'size' | 'onClose' | 'children'> {
  /** The main button, named for what it does. */
  action: string
  refusal?: string | null
  isPending: boolean
  /** Once the move is made, the form is cleared and the dialog closes. */
  onSubmit: () => Promise<Answer<unknown>>
  form: { clear: () => void }
  otherActions?: ReactNode
}

export function FormDialog({ action, refusal, isPending, onSubmit, form, otherActions, ...dialog }: FormDialogProps) {
  async function submit() {
    if (!(await onSubmit()).ok) return
    form.clear()
    dialog.onClose()
  }
  return (
    <Dialog
      {...dialog}
      onSubmit={submit}
      footer={
        <>
          {otherActions}
          <Button type="submit" variant="primary" refusal={refusal} isPending={isPending}>
            {action}
          </Button>
        </>
      }
    />
  )
}
