import { BookOpen, Pencil, Presentation, Send, TextCursorInput, Trash2 } from 'lucide-react'
import { useState } from 'react'

import { OneNoteDocument } from '~/api/generated/features/notes/notes'
import { CopyMenuItem } from '~/features/copying/CopyMenuItem'
import { type Note, useNotesRevision } from '~/features/notes/notebook'
import { Readership } from '~/features/notes/Readership'
import { ShowDialog } from '~/features/notes/ShowDialog'
import { t } from '~/i18n'
import { NameDialog } from '~/table/forms/NameDialog'
import { useKept } from '~/table/forms/useSubject'
import { useTableQuery } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { turnBinderBack } from '~/table/navigation'
import { Row, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Menu } from '~/ui/Menu'
import { Notice } from '~/ui/Notice'

import styles from './Binder.module.css'
import { OwnText } from './GmNotes'
import { PageHead } from './PageHead'

export function NotePage({ id }: { id: string }) {
  const { data, error } = useTableQuery(OneNoteDocument, { id }, useNotesRevision())
  const note = useKept(data?.campaign?.note ?? undefined)
  return note ? <OpenNote note={note} /> : error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
}

function OpenNote({ note }: { note: Note }) {
  const noteId = note.id
  const [isWriting, setWriting] = useState(!note.text)
  const [dialog, setDialog] = useState<'rename' | 'show'>()
  const rename = useMove('renameNote')
  const deleting = {
    title: t('Delete this note?'),
    body: t('It is gone for good, for all its readers.'),
    action: t('Delete it'),
    danger: true,
  }
  const menu = (
    <Menu label={t('More for this note')}>
      <MoveMenuItem on={note} move="renameNote" icon={TextCursorInput} onPress={() => setDialog('rename')}>
        {t('Rename')}
      </MoveMenuItem>
      <CopyMenuItem id={noteId} name={note.title} />
      <MoveMenuItem
        on={note}
        move="deleteNote"
        input={{ noteId }}
        icon={Trash2}
        danger
        ask={deleting}
        onDone={turnBinderBack}
      >
        {t('Delete')}
      </MoveMenuItem>
    </Menu>
  )
  return (
    <>
      <PageHead eyebrow={t('Note')} title={note.title} menu={menu} />
      <Row gap={1}>
        <MoveButton on={note} move="showHandoutLarge" input={{ noteId }} size="sm" icon={Presentation}>
          {t('Put on the stage')}
        </MoveButton>
        <MoveButton on={note} move="showNote" size="sm" icon={Send} onPress={() => setDialog('show')}>
          {t('Show…')}
        </MoveButton>
      </Row>
      <Stack gap={2} className={styles.notes}>
        <Row nowrap justify="space-between">
          <Readership note={note} />
          <MoveButton
            on={note}
            move="writeNote"
            size="sm"
            variant="quiet"
            icon={isWriting ? BookOpen : Pencil}
            onPress={() => setWriting(!isWriting)}
          >
            {isWriting ? t('Read') : t('Edit')}
          </MoveButton>
        </Row>
        {(isWriting || note.text) && <OwnText note={note} isWriting={isWriting} />}
      </Stack>
      {dialog === 'show' && <ShowDialog note={note} onClose={() => setDialog(undefined)} />}
      {dialog === 'rename' && (
        <NameDialog
          title={t('Rename this note')}
          label={t('Title')}
          action={t('Rename')}
          initial={note.title}
          draftKey={`renameNote:${noteId}`}
          offer={{ on: note, move: 'renameNote' }}
          field="title"
          move={rename}
          onSubmit={(title, was) => rename.run({ noteId, title, was })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  )
}
