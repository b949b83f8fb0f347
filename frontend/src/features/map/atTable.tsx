import { MapPinPlus } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { showOnStage } from '~/table/navigation'

import { useMapOnStage } from './looking'
import { placeCharacter, usePlaceable } from './placing'

const MapBoard = lazy(() => import('./MapBoard'))
const TelevisionMap = lazy(() => import('./TelevisionMap'))

function Backdrop() {
  const map = useMapOnStage()
  return map && <MapBoard key={map.id} map={map} />
}

function TelevisionBackdrop() {
  const map = useMapOnStage()
  return map && <TelevisionMap key={map.id} map={map} />
}

function CharacterActions({ character }: { character: Character }) {
  const map = useMapOnStage()
  if (!usePlaceable(map).includes(character) || !map) return null
  const place = async () => (await placeCharacter(map, character.id)).ok && showOnStage('map')
  return (
    <MoveMenuItem on={map} move="placeToken" icon={MapPinPlus} onPress={place}>
      {t('Put on the map')}
    </MoveMenuItem>
  )
}

export default {
  inPreview: true,
  Backdrop,
  TelevisionBackdrop,
  CharacterActions,
  panels: [
    { id: 'newMap', Component: lazy(() => import('./NewMapDialog')) },
    { id: 'map', looksUpSubject: true, Component: lazy(() => import('./MapDialog')) },
    { id: 'tokens', Component: lazy(() => import('./TokensDialog')) },
    { id: 'marker', Component: lazy(() => import('./MarkerDialog')) },
  ],
} satisfies Extension
