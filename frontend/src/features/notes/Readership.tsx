import { Ear, EyeOff, Folder, Users } from 'lucide-react'

import type { NoteHeadingFragment } from '~/api/generated/features/notes/notes'
import { listOf, t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { Badge } from '~/ui/Badge'
import { Row } from '~/ui/Layout'

/** Whose a note is, and who may read it. */
export function Readership({ note }: { note: NoteHeadingFragment }) {
  const readers = useEntities('Seat', ({ id }) => note.readerSeatIds.includes(id))
  const names = listOf(readers.map(({ name }) => name))
  const from = note.authorName ? t('From {name}', { name: note.authorName }) : t('From the GM')
  return (
    <Row as="span" gap={1}>
      {!note.own && <Badge>{from}</Badge>}
      {note.folder && <Badge icon={Folder}>{note.folder}</Badge>}
      {note.everyone ? (
        <Badge tone="good" icon={Users}>
          {t('Shown to everyone')}
        </Badge>
      ) : (
        <Badge tone="secret" icon={note.own && !names ? EyeOff : Ear}>
          {!note.own ? t('Shown to you in private') : names ? t('Shown to {names}', { names }) : t('Only you')}
        </Badge>
      )}
    </Row>
  )
}
