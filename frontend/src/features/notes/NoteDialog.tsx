import { ArrowLeft, BookOpen, EyeOff, Pencil, Presentation, Send, TextCursorInput, Trash2 } from 'lucide-react'
import { useState } from 'react'

import { OneNoteDocument } from '~/api/generated/features/notes/notes'
import { CopyMenuItem } from '~/features/copying/CopyMenuItem'
import { t } from '~/i18n'
import { NameDialog } from '~/table/forms/NameDialog'
import { Obstacle, useObstacle } from '~/table/forms/Obstacle'
import { useKept, useLastSeen } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useTableQuery } from '~/table/live/hooks'
import { offers, refusalOf, useMove } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel, showOnStage } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Row } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Menu } from '~/ui/Menu'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { Markdown } from './Markdown'
import { MentionedIn } from './MentionedIn'
import { type Note, useNotesRevision } from './notebook'
import { NoteEditor } from './NoteEditor'
import { Readership } from './Readership'
import { ShowDialog } from './ShowDialog'

const backToTheList = () => openPanel('notes')

const AllNotes = () => (
  <Button variant="quiet" icon={ArrowLeft} onPress={backToTheList}>
    {t('All notes')}
  </Button>
)

export default function NoteDialog({ subjectId: id = '', onClose }: PanelProps) {
  const { data, error } = useTableQuery(OneNoteDocument, { id }, useNotesRevision())
  const note = useKept(data?.campaign?.note ?? undefined)
  // An author keeps what they were typing. A reader loses a note that is no longer shown to them.
  const isAuthor = useLastSeen(data?.campaign?.note ? offers(note, 'writeNote') : undefined)
  if (note && (!note.isGone || isAuthor)) return <OpenNote note={note} onClose={onClose} />
  return (
    <Dialog title={t('Handouts and notes')} onClose={onClose} footer={<AllNotes />}>
      {data ? (
        <EmptyState icon={EyeOff} title={t('This note is not here')}>
          {t('It was deleted, or is no longer shown to you.')}
        </EmptyState>
      ) : error ? (
        <Notice tone="danger">{error.message}</Notice>
      ) : (
        <Loading />
      )}
    </Dialog>
  )
}

function OpenNote({ note, onClose }: { note: Note & { isGone?: true }; onClose: () => void }) {
  const [isWriting, setWriting] = useState(!note.text && offers(note, 'writeNote') && !refusalOf(note, 'writeNote'))
  const [dialog, setDialog] = useState<'rename' | 'show'>()
  const rename = useMove('renameNote')
  const obstacle = useObstacle({ on: note, move: 'writeNote', ended: t('This note has been deleted.') })
  const footer = (
    <>
      <AllNotes />
      <MoveButton
        on={note}
        move="writeNote"
        icon={isWriting ? BookOpen : Pencil}
        onPress={() => setWriting(!isWriting)}
      >
        {isWriting ? t('Read') : t('Edit')}
      </MoveButton>
      <MoveButton
        on={note}
        move="showHandoutLarge"
        input={{ noteId: note.id }}
        icon={Presentation}
        onDone={() => showOnStage()}
      >
        {t('Put on the stage')}
      </MoveButton>
      <MoveButton on={note} move="showNote" variant="primary" icon={Send} onPress={() => setDialog('show')}>
        {t('Show…')}
      </MoveButton>
    </>
  )
  return (
    <Dialog
      size="lg"
      title={note.title}
      onClose={onClose}
      footer={footer}
      notice={(isWriting || note.isGone) && <Obstacle>{obstacle}</Obstacle>}
    >
      <Row nowrap justify="space-between">
        <Readership note={note} />
        {note.moves.length > 0 && <NoteMenu note={note} onRename={() => setDialog('rename')} />}
      </Row>
      {isWriting ? (
        <NoteEditor note={note} />
      ) : note.sharedText.trim() ? (
        <Markdown text={note.sharedText} pictures={note.pictures} links={note.links} />
      ) : (
        <Hint>{t('Nothing is written here yet.')}</Hint>
      )}
      {note.sharedText !== note.text && (
        <Notice tone="secret">
          {t('This note has comments or front matter. Only you can read them, while you edit it.')}
        </Notice>
      )}
      {!isWriting && <MentionedIn id={note.id} />}
      {dialog === 'show' && <ShowDialog note={note} onClose={() => setDialog(undefined)} />}
      {dialog === 'rename' && (
        <NameDialog
          title={t('Rename this note')}
          label={t('Title')}
          action={t('Rename')}
          initial={note.title}
          draftKey={`renameNote:${note.id}`}
          offer={{ on: note, move: 'renameNote' }}
          field="title"
          move={rename}
          onSubmit={(title, was) => rename.run({ noteId: note.id, title, was })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Dialog>
  )
}

function NoteMenu({ note, onRename }: { note: Note; onRename: () => void }) {
  const final = { on: note, input: { noteId: note.id }, danger: true, onDone: backToTheList }
  const deleting = {
    title: t('Delete this note?'),
    body: t('It is gone for good, for all its readers.'),
    action: t('Delete it'),
    danger: true,
  }
  const takingDown = {
    title: t('Take this note down?'),
    body: t('Only its author will be able to read it, and they are told.'),
    action: t('Take it down'),
    danger: true,
  }
  return (
    <Menu label={t('More for this note')}>
      <MoveMenuItem on={note} move="renameNote" icon={TextCursorInput} onPress={onRename}>
        {t('Rename')}
      </MoveMenuItem>
      {note.own && !note.authorName && <CopyMenuItem id={note.id} name={note.title} />}
      <MoveMenuItem {...final} move="takeDownNote" icon={EyeOff} ask={takingDown}>
        {t('Take it down')}
      </MoveMenuItem>
      <MoveMenuItem {...final} move="deleteNote" icon={Trash2} ask={deleting}>
        {t('Delete')}
      </MoveMenuItem>
    </Menu>
  )
}
