import type { ReactNode } from 'react'

import type { Answer } from '~/api/http'
import { TextField } from '~/ui/Field'

import { FormDialog, type FormDialogProps } from './FormDialog'
import { useForm } from './useForm'

export interface OneFieldProps<Data> extends Pick<
  FormDialogProps<Data>,
  'title' | 'action' | 'danger' | 'offer' | 'obstacle' | 'onDone' | 'onClose'
> {
  label: string
  description?: ReactNode
  draftKey: string
  /** The move's name for the text, under which a refusal comes back. */
  field: string
  /** From `useMove`. */
  move: { isPending: boolean; errorOf: (field: string) => string | undefined }
}

/** Asks for one new line, such as a reason. */
export function LineDialog<Data>(props: OneFieldProps<Data> & { onSubmit: (line: string) => Promise<Answer<Data>> }) {
  const { label, description, draftKey, field, move, onSubmit, ...dialog } = props
  const form = useForm(draftKey, { line: '' })
  return (
    <FormDialog
      {...dialog}
      size="sm"
      drafts={[form]}
      isPending={move.isPending}
      onSubmit={() => onSubmit(form.values.line)}
    >
      <TextField autoFocus {...{ label, description }} {...form.field('line')} error={move.errorOf(field)} />
    </FormDialog>
  )
}
