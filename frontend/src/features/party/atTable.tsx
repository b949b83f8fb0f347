import { t } from '~/i18n'
import { type Extension, type PanelProps, usePlugins } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { NameDialog } from '~/table/moves/NameDialog'
import { openSheet } from '~/table/navigation'
import { Contained } from '~/ui/Contained'
import { Dialog } from '~/ui/Dialog'

function SheetDialog({ subjectId, onClose }: PanelProps) {
  const { game } = usePlugins()
  const character = useEntity('Character', subjectId)
  if (!character) return null
  return (
    <Dialog size="lg" title={character.name} onClose={onClose}>
      <Contained>{game && <game.Sheet character={character} />}</Contained>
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
      move={create}
      onSubmit={(name) => create.run({ name })}
      onDone={({ id }) => id && openSheet(id)}
      onClose={onClose}
    />
  )
}

function RenameDialog({ subjectId, onClose }: PanelProps) {
  const character = useEntity('Character', subjectId)
  const rename = useMove('renameCharacter')
  if (!character) return null
  return (
    <NameDialog
      title={t('Rename {name}', { name: character.name })}
      label={t('Character’s name')}
      action={t('Rename')}
      initial={character.name}
      draftKey={`rename:${character.id}`}
      move={rename}
      onSubmit={(name, was) => rename.run({ characterId: character.id, name, was })}
      onClose={onClose}
    />
  )
}

export default {
  inPreview: true,
  panels: [
    { id: 'sheet', Component: SheetDialog },
    { id: 'newCharacter', Component: NewCharacterDialog },
    { id: 'renameCharacter', Component: RenameDialog },
  ],
} satisfies Extension
