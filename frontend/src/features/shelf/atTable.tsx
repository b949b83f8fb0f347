import { Download, Luggage } from 'lucide-react'
import { lazy } from 'react'

import { serverUrl } from '~/api/http'
import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useMySeat, useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { MenuItem } from '~/ui/Menu'

import { Admissions, DeclineDialog } from './Admissions'

function BringButton() {
  return (
    <MoveButton on={useTable()} move="bringCharacter" size="sm" icon={Luggage} onPress={() => openPanel('bring')}>
      {t('Bring a character')}
    </MoveButton>
  )
}

function DownloadItem({ character }: { character: Character }) {
  const me = useMySeat()
  if (character.seatId !== me.id || character.characterKind !== 'PC') return null
  const save = () =>
    Object.assign(document.createElement('a'), {
      href: serverUrl(`files/characters/${character.id}`),
      download: '',
    }).click()
  return (
    <MenuItem icon={Download} onAction={save}>
      {t('Download')}
    </MenuItem>
  )
}

export default {
  Backdrop: Admissions,
  PartyActions: BringButton,
  CharacterActions: DownloadItem,
  panels: [
    { id: 'bring', Component: lazy(() => import('./BringDialog')) },
    { id: 'declineCharacter', Component: DeclineDialog },
  ],
} satisfies Extension
