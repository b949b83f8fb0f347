import { ImagePlus } from 'lucide-react'

import { t } from '~/i18n'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { Obstacle, useObstacle } from '~/table/forms/Obstacle'
import { useSubject } from '~/table/forms/useSubject'
import type { Extension, PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Dialog } from '~/ui/Dialog'
import { Hint } from '~/ui/Text'

import { PortraitPicker } from './PortraitPicker'

function CharacterActions({ character }: { character: Character }) {
  return (
    <MoveMenuItem
      on={character}
      move="setPortrait"
      icon={ImagePlus}
      onPress={() => openPanel('portrait', character.id)}
    >
      {t('Portrait')}
    </MoveMenuItem>
  )
}

function PortraitDialog({ subjectId, onClose }: PanelProps) {
  const character = useSubject('Character', subjectId)
  const obstacle = useObstacle({ on: character, move: 'setPortrait' })
  if (!character) return <GoneDialog onClose={onClose} />
  return (
    <Dialog
      size="sm"
      title={t('Portrait of {name}', { name: character.name })}
      onClose={onClose}
      notice={<Obstacle>{obstacle}</Obstacle>}
    >
      <PortraitPicker characterId={character.id} />
      <Hint>{t('PNG, JPEG, WebP, GIF or HEIC. Its middle is shown, in the party and on their token.')}</Hint>
    </Dialog>
  )
}

export default {
  CharacterActions,
  panels: [{ id: 'portrait', looksUpSubject: true, Component: PortraitDialog }],
} satisfies Extension
