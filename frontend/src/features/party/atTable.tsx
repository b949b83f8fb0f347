import { lazy, Suspense } from 'react'

import { MentionedIn } from '~/features/notes/MentionedIn'
import { t } from '~/i18n'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { NameDialog } from '~/table/forms/NameDialog'
import { Obstacle } from '~/table/forms/Obstacle'
import { useSubject } from '~/table/forms/useSubject'
import { type Extension, type PanelProps, usePlugins } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { openSheet } from '~/table/navigation'
import { Contained } from '~/ui/Contained'
import { Dialog } from '~/ui/Dialog'

const GmNotes = lazy(() => import('~/features/binder/GmNotes'))

function SheetDialog({ subjectId, onClose }: PanelProps) {
  const { game } = usePlugins()
  const character = useSubject('Character', subjectId)
  // A new character's sheet may be opened just before the frame that brings them.
  if (!character) return null
  return (
    <Dialog size="lg" title={character.name} onClose={onClose}>
      <Obstacle>{character.isGone && t('{name} is no longer at the table.', { name: character.name })}</Obstacle>
      {!character.isGone && <Contained>{game && <game.Sheet character={character} />}</Contained>}
      {offers(character, 'beginGmNotes') && (
        <Contained>
          <Suspense>
            <GmNotes subjectId={character.id} />
          </Suspense>
        </Contained>
      )}
      <MentionedIn id={character.id} />
    </Dialog>
  )
}

function NewCharacterDialog({ onClose }: PanelProps) {
  const create = useMove('createCharacter')
  return (
    <NameDialog
      title={t('A new character')}
      label={t('Character’s name')}
      description={t('You can change it later. The rest is saved as you go.')}
      action={t('Begin')}
      draftKey="newCharacter"
      offer={{ on: useTable(), move: 'createCharacter' }}
      move={create}
      onSubmit={(name) => create.run({ name })}
      onDone={({ id }) => id && openSheet(id)}
      onClose={onClose}
    />
  )
}

function RenameDialog({ subjectId, onClose }: PanelProps) {
  const character = useSubject('Character', subjectId)
  const rename = useMove('renameCharacter')
  if (!character) return <GoneDialog onClose={onClose} />
  return (
    <NameDialog
      title={t('Rename {name}', { name: character.name })}
      label={t('Character’s name')}
      action={t('Rename')}
      initial={character.name}
      draftKey={`rename:${character.id}`}
      offer={{ on: character, move: 'renameCharacter' }}
      move={rename}
      onSubmit={(name, was) => rename.run({ characterId: character.id, name, was })}
      onClose={onClose}
    />
  )
}

export default {
  inPreview: true,
  panels: [
    { id: 'sheet', looksUpSubject: true, Component: SheetDialog },
    { id: 'newCharacter', Component: NewCharacterDialog },
    { id: 'renameCharacter', looksUpSubject: true, Component: RenameDialog },
  ],
} satisfies Extension
