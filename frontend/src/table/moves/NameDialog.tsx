import type { ReactNode } from 'react'

import type { Answer } from '~/api/http'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'

import { useRewrite } from '../text/useRewrite'

interface NameDialogProps<Data> {
  title: string
  label: string
  action: string
  description?: ReactNode
  /** The name as it is now, if this renames something. */
  initial?: string
  draftKey: string
  /** From `useMove`. */
  move: { isPending: boolean; errorOf: (field: string) => string | undefined }
  onSubmit: (name: string, was: string) => Promise<Answer<Data>>
  onDone?: (data: Data) => void
  onClose: () => void
}

/** Asks for the `name` of a move. */
export function NameDialog<Data>(props: NameDialogProps<Data>) {
  const { title, label, action, description, initial = '', draftKey, move, onSubmit, onDone, onClose } = props
  const name = useRewrite(draftKey, initial, ' / ')
  async function submit() {
    const answer = await onSubmit(name.text, name.was)
    if (!answer.ok) return
    name.clear()
    onClose()
    onDone?.(answer.data)
  }
  return (
    <Dialog
      size="sm"
      title={title}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="primary" isPending={move.isPending}>
          {action}
        </Button>
      }
    >
      <TextField autoFocus label={label} description={description} {...name.field} error={move.errorOf('name')} />
      {name.conflict}
    </Dialog>
  )
}
