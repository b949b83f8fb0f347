import type { Answer } from '~/api/http'
import { TextField } from '~/ui/Field'

import { FormDialog } from './FormDialog'
import { useForm } from './useForm'

interface LineDialogProps {
  title: string
  label: string
  action: string
  draftKey: string
  /** The move's name for the line, under which a refusal comes back. */
  field: string
  move: { isPending: boolean; errorOf: (field: string) => string | undefined }
  onSubmit: (line: string) => Promise<Answer<unknown>>
  onClose: () => void
}

/** Asks for one line of the GM's own words. */
export function LineDialog({ label, draftKey, field, move, onSubmit, ...dialog }: LineDialogProps) {
  const form = useForm(draftKey, { line: '' })
  return (
    <FormDialog
      {...dialog}
      size="sm"
      form={form}
      isPending={move.isPending}
      onSubmit={() => onSubmit(form.values.line)}
    >
      <TextField autoFocus label={label} {...form.field('line')} error={move.errorOf(field)} />
    </FormDialog>
  )
}
