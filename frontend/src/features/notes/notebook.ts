import type { NotebookFieldsFragment, WholeNoteFragment } from '~/api/generated/features/notes/notes'
import { useEntity } from '~/table/live/hooks'
import { openPanel } from '~/table/navigation'

declare module '~/table/live/entities' {
  interface EntityFields {
    Notebook: NotebookFieldsFragment
  }
}

export type Note = WholeNoteFragment

export const useNotebook = () => useEntity('Notebook', 'notebook')

export const openNote = (noteId: string) => openPanel('note', noteId)
