import { NotebookText, Plus, Search } from 'lucide-react'
import { useState } from 'react'

import { CreateNoteDocument, NotesDocument } from '~/api/generated/features/notes/notes'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useTableQuery } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { NameDialog } from '~/table/moves/NameDialog'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import { openNote, useNotebook } from './notebook'
import styles from './Notes.module.css'
import { Readership } from './Readership'

export default function NotesDialog({ onClose }: PanelProps) {
  const notebook = useNotebook()
  const [isNaming, setNaming] = useState(false)
  const create = useAction((title: string) => mutate(CreateNoteDocument, { ...whereAmI(), title }))
  const footer = (
    <>
      <Button icon={Search} onPress={() => openPanel('search')}>
        {t('Search')}
      </Button>
      <MoveButton on={notebook} move="createNote" variant="primary" icon={Plus} onPress={() => setNaming(true)}>
        {t('New note')}
      </MoveButton>
    </>
  )
  return (
    <Dialog title={t('Handouts and notes')} onClose={onClose} footer={footer}>
      <Stack gap={2}>
        <NotesPage />
      </Stack>
      {isNaming && (
        <NameDialog
          title={t('New note')}
          label={t('Title')}
          description={t('Only you can read it, until you show it.')}
          action={t('Begin')}
          draftKey="newNote"
          move={{ isPending: create.isPending, errorOf: () => create.errorOf('title') }}
          onSubmit={create.run}
          onDone={({ note }) => note && openNote(note.id)}
          onClose={() => setNaming(false)}
        />
      )}
    </Dialog>
  )
}

/** Newest first, with the next page under it. */
function NotesPage({ before }: { before?: string }) {
  const notebook = useNotebook()
  const { data, error } = useTableQuery(NotesDocument, { before }, notebook?.notesRevision)
  const [showsOlder, setShowsOlder] = useState(false)
  const page = data?.campaign?.notes
  if (!page) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  if (page.nodes.length === 0) {
    return (
      <EmptyState icon={NotebookText} title={t('Nothing here yet')}>
        {offers(notebook, 'createNote')
          ? t('Write a note for yourself, or a letter, a clue or a picture to show the others.')
          : t('What is shown to the whole table will be here.')}
      </EmptyState>
    )
  }
  const older = page.pageInfo.hasPreviousPage && page.pageInfo.startCursor
  return (
    <>
      <Stack as="ul" gap={2}>
        {page.nodes.toReversed().map((note) => (
          <li key={note.id}>
            <button className={styles.listed} onClick={() => openNote(note.id)}>
              <bdi>{note.title}</bdi>
              <Readership note={note} />
            </button>
          </li>
        ))}
      </Stack>
      {older && showsOlder && <NotesPage before={older} />}
      {older && !showsOlder && <Button onPress={() => setShowsOlder(true)}>{t('Older notes')}</Button>}
    </>
  )
}
