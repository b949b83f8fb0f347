import type { NotebookFieldsFragment, WholeNoteFragment } from '~/api/generated/features/notes/notes'
import { useEntity } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { openPanel } from '~/table/navigation'

declare module '~/table/live/entities' {
  interface EntityFields {
    Notebook: NotebookFieldsFragment
  }
}

export type Note = WholeNoteFragment
export type LinkTarget = Note['links'][number]['target']

export const useNotebook = () => useEntity('Notebook', 'notebook')

/** Changes when a note does, or when something that a link may lead to comes, goes, is renamed or is revealed. */
export function useNotesRevision() {
  const things = useLiveTable((table) =>
    (['Character', 'Scene', 'Map', 'StoryObject'] as const)
      .flatMap((type) => table.byType[type] ?? [])
      .map((thing) => `${thing.id}${'name' in thing && thing.name}${'secret' in thing && thing.secret}`)
      .join(),
  )
  return [useNotebook()?.notesRevision, useEntity('Binder', 'binder')?.binderRevision, things].join()
}

export const openNote = (noteId: string) => openPanel('note', noteId)
