import { embedSecret } from '~/api/bearer'
import { OneNoteDocument } from '~/api/generated/features/notes/notes'
import { Markdown } from '~/features/notes/Markdown'
import { useNotesRevision } from '~/features/notes/notebook'
import { useTableQuery } from '~/table/live/hooks'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

/** A handout as its readers get it, also for its author. */
export default function HandoutText({ noteId }: { noteId: string }) {
  const { data, error } = useTableQuery(OneNoteDocument, { id: noteId }, useNotesRevision())
  const note = data?.campaign?.note
  if (!data) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  return (
    note?.sharedText.trim() && (
      <Markdown text={note.sharedText} pictures={note.pictures} links={embedSecret ? undefined : note.links} />
    )
  )
}
