import type { Answer } from '~/api/http'
import { TextField } from '~/ui/Field'

import { useRewrite } from '../text/useRewrite'
import { FormDialog } from './FormDialog'
import type { OneFieldProps } from './LineDialog'

interface NameDialogProps<Data> extends Omit<OneFieldProps<Data>, 'field'> {
  field?: string
  /** The name as it is now, if this renames something. */
  initial?: string
  onSubmit: (name: string, was: string) => Promise<Answer<Data>>
}

/** Asks for a name, and offers both versions if it was changed elsewhere meanwhile. */
export function NameDialog<Data>(props: NameDialogProps<Data>) {
  const { label, description, initial = '', draftKey, field = 'name', move, onSubmit, ...dialog } = props
  const name = useRewrite(draftKey, initial, ' / ')
  return (
    <FormDialog
      {...dialog}
      size="sm"
      drafts={[name]}
      isPending={move.isPending}
      onSubmit={() => onSubmit(name.text, name.was)}
    >
      <TextField autoFocus {...{ label, description }} {...name.field} error={move.errorOf(field)} />
      {name.conflict}
    </FormDialog>
  )
}
