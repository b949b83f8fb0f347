import { useEffect, useRef, useState } from 'react'
import { useStore } from 'zustand'

import { useEntities, useEntity } from '~/table/live/hooks'

import { BoardContext, newBoard } from './board'
import type { GameMap, Point } from './entities'
import { spanOf } from './geometry'
import { Viewport } from './Viewport'

const MARGIN_CELLS = 4
const FEWEST_CELLS = 7

/** A box around these places, with room to move in. With none, the whole map. */
function around(places: readonly Point[], map: GameMap) {
  function span(axis: 'x' | 'y', whole: number) {
    if (!places.length) return [whole / 2, whole] as const
    const { length, middle } = spanOf(places.map((place) => place[axis]))
    const withRoom = Math.max(length + MARGIN_CELLS * map.cellSize, FEWEST_CELLS * map.cellSize)
    return [middle, Math.min(withRoom, whole)] as const
  }
  const [[x, width], [y, height]] = [span('x', map.width), span('y', map.height)]
  return { x, y, width, height }
}

/** The map with no tools, framed as the GM chose, or else around the characters. Give it the map's id as its key. */
export default function TelevisionMap({ map }: { map: GameMap }) {
  const [board] = useState(newBoard)
  const camera = useStore(board, (state) => state.camera)
  const box = useEntity('Television', ({ mapId }) => mapId === map.id)?.cameraBox
  const characters = useEntities('MapToken', (token) => token.mapId === map.id && token.standsForId)
  const framedCount = useRef<number>(undefined)
  useEffect(() => {
    if (!camera) return
    // It moves only when it must, since a picture that shifts at every step is hard to follow.
    const holdsAll = framedCount.current === characters.length && characters.every((token) => camera.isShowing(token))
    if (box || !holdsAll) camera.show(box ?? around(characters, map))
    framedCount.current = box ? undefined : characters.length
  }, [camera, box, characters, map])
  return (
    <BoardContext value={board}>
      <Viewport map={map} />
    </BoardContext>
  )
}
