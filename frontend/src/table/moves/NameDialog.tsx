import type { ReactNode } from 'react'

import type { Answer } from '~/api/http'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'

import { useDraft } from '../text/useDraft'

interface NameDialogProps<Data> {
  title: string
  label: string
  action: string
  description?: ReactNode
  initial?: string
  draftKey: string
  /** From `useMove`. */
  move: { isPending: boolean; errorOf: (field: string) => string | undefined }
  onSubmit: (name: string) => Promise<Answer<Data>>
  onDone?: (data: Data) => void
  onClose: () => void
}

/** Asks for the `name` of a move. */
export function NameDialog<Data>(props: NameDialogProps<Data>) {
  const { title, label, action, description, initial = '', draftKey, move, onSubmit, onDone, onClose } = props
  const [name, setName, clearName] = useDraft(draftKey, initial)
  async function submit() {
    const answer = await onSubmit(name)
    if (!answer.ok) return
    clearName()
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
      <TextField
        autoFocus
        label={label}
        description={description}
        value={name}
        onChange={setName}
        error={move.errorOf('name')}
      />
    </Dialog>
  )
}
