import { Plus } from 'lucide-react'

import { useNotebook } from '~/features/notes/notebook'
import { t } from '~/i18n'
import { IN_THE_BINDER } from '~/table/castingPlace'
import { NameDialog } from '~/table/forms/NameDialog'
import { openForm } from '~/table/forms/openForm'
import { useTable } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openInBinder, openPanel } from '~/table/navigation'
import { Slot } from '~/table/Slot'

import type { Kind } from './lines'

/** The button that makes one more of a kind: for a scene, or for the binder alone. */
export function NewButton({ kind, sceneId }: { kind: Kind; sceneId?: string }) {
  const table = useTable()
  const notebook = useNotebook()
  const look = { size: 'sm', icon: Plus } as const
  if (kind === 'CHARACTER' || kind === 'OBJECT')
    return <Slot name="NewCast" kind={kind} place={sceneId ?? IN_THE_BINDER} />
  if (kind === 'MAP') {
    return (
      <MoveButton on={table} move="prepareMap" {...look} onPress={() => openPanel('newMap', sceneId)}>
        {t('New map')}
      </MoveButton>
    )
  }
  const name = () => openForm((onClose) => <NewNoteDialog {...{ sceneId, onClose }} />)
  return (
    <MoveButton on={notebook} move="createNote" {...look} onPress={name}>
      {sceneId ? t('New handout') : t('New note')}
    </MoveButton>
  )
}

function NewNoteDialog({ sceneId, onClose }: { sceneId?: string; onClose: () => void }) {
  const create = useMove('createNote')
  function open(noteId: string) {
    if (sceneId) void makeMove('addToScene', { sceneId, itemIds: [noteId] })
    openInBinder(noteId)
  }
  return (
    <NameDialog
      title={sceneId ? t('New handout') : t('New note')}
      label={t('Title')}
      description={t('Only you can read it, until you show it.')}
      action={t('Begin')}
      draftKey="newNote"
      offer={{ on: useNotebook(), move: 'createNote' }}
      field="title"
      move={create}
      onSubmit={(title) => create.run({ title })}
      onDone={({ id }) => id && open(id)}
      onClose={onClose}
    />
  )
}
