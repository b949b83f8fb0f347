import { useEffect, useState } from 'react'
import { useStore } from 'zustand'

import { useEntities, useEntity } from '~/table/live/hooks'

import { BoardContext, newBoard } from './board'
import type { GameMap } from './entities'
import { Viewport } from './Viewport'

/** The map with no tools, framed as the GM chose, or else around the characters. Give it the map's id as its key. */
export default function TelevisionMap({ map }: { map: GameMap }) {
  const [board] = useState(newBoard)
  const camera = useStore(board, (state) => state.camera)
  const box = useEntity('Television', ({ mapId }) => mapId === map.id)?.cameraBox
  const characters = useEntities('MapToken', (token) => token.mapId === map.id && token.standsForId)
  useEffect(() => {
    if (box) camera?.show(box)
  }, [camera, box])

  // It moves only when it must, since a picture that shifts at every step is hard to follow.
  const count = characters.length
  const [framedCount, setFramedCount] = useState<number>()
  useEffect(() => {
    if (box) return setFramedCount(undefined)
    if (!camera || (framedCount === count && characters.every((token) => camera.isShowing(token)))) return
    camera.fit()
    camera.closeIn(characters)
    setFramedCount(count)
  }, [camera, box, characters, count, framedCount])
  return (
    <BoardContext value={board}>
      <Viewport map={map} />
    </BoardContext>
  )
}
