import { ImagePlus } from 'lucide-react'

import { t } from '~/i18n'
import type { Extension, PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useEntity } from '~/table/live/hooks'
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
  const character = useEntity('Character', subjectId)
  if (!character) return null
  return (
    <Dialog size="sm" title={t('Portrait of {name}', { name: character.name })} onClose={onClose}>
      <PortraitPicker characterId={character.id} />
      <Hint>{t('PNG, JPEG, WebP, GIF or HEIC. Its middle is shown, in the party and on their token.')}</Hint>
    </Dialog>
  )
}

export default { CharacterActions, panels: [{ id: 'portrait', Component: PortraitDialog }] } satisfies Extension
