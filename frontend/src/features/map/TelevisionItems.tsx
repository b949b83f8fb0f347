import { Tv } from 'lucide-react'

import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { makeMove } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'

import { useBoard } from './board'
import type { GameMap } from './entities'

/** The map menu's items that steer the embedded views. They are there only once the GM has made one. */
export function TelevisionItems({ map }: { map: GameMap }) {
  const board = useBoard()
  const television = useEntity('Television', ({ mapId }) => mapId === map.id)
  const isWatched = !!useEntity('Seat', ({ embedded }) => embedded)
  const box = board.getState().camera?.box
  if (!television || !isWatched) return null
  return (
    <>
      {box && (
        <MoveMenuItem
          on={television}
          move="steerTelevision"
          icon={Tv}
          onPress={() => makeMove('steerTelevision', { mapId: map.id, ...(board.getState().camera?.box ?? box) })}
        >
          {t('Show this view on the television')}
        </MoveMenuItem>
      )}
      <MoveMenuItem on={television} move="releaseTelevision" input={{ mapId: map.id }} icon={Tv}>
        {t('Let the television frame the map')}
      </MoveMenuItem>
    </>
  )
}
