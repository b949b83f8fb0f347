import { BookOpen, Pencil } from 'lucide-react'
import { useState } from 'react'

import { GmNotesDocument } from '~/api/generated/features/binder/binder'
import { Markdown } from '~/features/notes/Markdown'
import { type Note, useNotebook, useNotesRevision } from '~/features/notes/notebook'
import { NoteEditor } from '~/features/notes/NoteEditor'
import { t } from '~/i18n'
import { useTableQuery } from '~/table/live/hooks'
import { makeMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Section } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import styles from './Binder.module.css'

/** The GM's own notes on a scene, a character or an object: read at the table, and written in place. */
export default function GmNotes({ subjectId }: { subjectId: string }) {
  const notebook = useNotebook()
  const { data, error } = useTableQuery(GmNotesDocument, { subjectId }, useNotesRevision())
  const note = data?.campaign?.gmNotes
  const [isWriting, setWriting] = useState(false)

  async function toggle() {
    if (note || (await makeMove('beginGmNotes', { subjectId })).ok) setWriting(!isWriting)
  }

  const button = data && (
    <MoveButton
      on={notebook}
      move="createNote"
      size="sm"
      variant="quiet"
      icon={isWriting ? BookOpen : Pencil}
      onPress={toggle}
    >
      {isWriting ? t('Read') : note?.text ? t('Edit') : t('Write notes')}
    </MoveButton>
  )
  return (
    <Section title={t('Your notes')} actions={button} className={styles.notes}>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {note && (isWriting || note.text) ? (
        <OwnText note={note} isWriting={isWriting} />
      ) : (
        data && <Hint>{t('Only you can ever read these.')}</Hint>
      )}
    </Section>
  )
}

/** A note of the GM's, with its comments. The editor takes the focus when it opens. */
export function OwnText({ note, isWriting }: { note: Note; isWriting: boolean }) {
  if (!isWriting) return <Markdown text={note.text} pictures={note.pictures} links={note.links} />
  return (
    <div ref={focusText}>
      <NoteEditor note={note} />
    </div>
  )
}

const focusText = (box: HTMLElement | null) => box?.querySelector('textarea')?.focus()
