import { FolderInput, NotebookText, Plus, Search } from 'lucide-react'
import { useState } from 'react'

import { NotesDocument } from '~/api/generated/features/notes/notes'
import { t } from '~/i18n'
import { NameDialog } from '~/table/forms/NameDialog'
import type { PanelProps } from '~/table/game'
import { useIsPreview } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Pages } from '~/table/Pages'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Stack } from '~/ui/Layout'

import { openNote, useNotebook } from './notebook'
import styles from './Notes.module.css'
import { Readership } from './Readership'

export default function NotesDialog({ onClose }: PanelProps) {
  const notebook = useNotebook()
  const [isNaming, setNaming] = useState(false)
  const create = useMove('createNote')
  const isPreview = useIsPreview()
  const empty = (
    <EmptyState icon={NotebookText} title={t('Nothing here yet')}>
      {offers(notebook, 'createNote')
        ? t('Write a note for yourself, or a letter, a clue or a picture to show the others.')
        : t('What is shown to you will be here.')}
    </EmptyState>
  )
  const footer = (
    <>
      {!isPreview && (
        <Button icon={Search} onPress={() => openPanel('search')}>
          {t('Search')}
        </Button>
      )}
      {offers(notebook, 'createNote') && (
        <Button icon={FolderInput} onPress={() => openPanel('noteFolder')}>
          {t('Import…')}
        </Button>
      )}
      <MoveButton on={notebook} move="createNote" variant="primary" icon={Plus} onPress={() => setNaming(true)}>
        {t('New note')}
      </MoveButton>
    </>
  )
  return (
    <Dialog title={t('Handouts and notes')} onClose={onClose} footer={footer}>
      <Stack gap={2}>
        <Pages query={NotesDocument} variables={{}} revision={notebook?.notesRevision} empty={empty}>
          {(note) => (
            <button key={note.id} className={styles.listed} onClick={() => openNote(note.id)}>
              <bdi>{note.title}</bdi>
              <Readership note={note} />
            </button>
          )}
        </Pages>
      </Stack>
      {isNaming && (
        <NameDialog
          title={t('New note')}
          label={t('Title')}
          description={t('Only you can read it, until you show it.')}
          action={t('Begin')}
          draftKey="newNote"
          offer={{ on: notebook, move: 'createNote' }}
          field="title"
          move={create}
          onSubmit={(title) => create.run({ title })}
          onDone={({ id }) => id && openNote(id)}
          onClose={() => setNaming(false)}
        />
      )}
    </Dialog>
  )
}
