// The tokens that the GM has selected, to move, reveal or hide together.
import { entitiesOf, useEntities } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'

import { type Board, useBoardState } from './board'
import type { GameMap, Point, Token } from './entities'
import { clamp, onMap, snap } from './geometry'
import { holdOf, type Place } from './holds'

export const maySelect = (map: GameMap) => offers(map, 'moveTokens')

/** Whether a press selects: with the tool for it, or with Shift while moving. */
export function isSelecting(board: Board, map: GameMap, { shiftKey }: { shiftKey: boolean }) {
  const { tool } = board.getState()
  return maySelect(map) && (tool === 'select' || (tool === 'move' && shiftKey))
}

export function useSelected() {
  const ids = useBoardState((state) => state.selectedIds)
  return useEntities('MapToken', ({ id }) => ids.includes(id))
}

export function select(board: Board, tokens: readonly Token[]) {
  board.setState({ selectedIds: tokens.map(({ id }) => id) })
}

export function toggle(board: Board, id: string) {
  board.setState(({ selectedIds }) => ({
    selectedIds: selectedIds.includes(id) ? selectedIds.filter((other) => other !== id) : [...selectedIds, id],
  }))
}

/** Adds the tokens whose centres are in the box between two corners. */
export function selectInBox(board: Board, map: GameMap, from: Point, to: Point) {
  const { selectedIds } = board.getState()
  const isInside = ({ x, y }: Point) => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0
  const tokens = entitiesOf('MapToken').filter((token) => token.mapId === map.id)
  select(
    board,
    tokens.filter((token) => isInside(token) || selectedIds.includes(token.id)),
  )
}

/** What moves when this token does: itself first, and then the rest of the selection if it is part of it. */
export function groupOf(board: Board, token: Token) {
  const { selectedIds } = board.getState()
  if (!selectedIds.includes(token.id)) return [token]
  return [token, ...entitiesOf('MapToken').filter(({ id }) => id !== token.id && selectedIds.includes(id))]
}

/** Gives the places of these tokens after a shift from where they are now. They stop together at the map's edge. */
export function shifting(map: GameMap, tokens: readonly Token[]) {
  const starts = tokens.map((token) => ({ ...token, ...holdOf(token.id) }))
  return (shift: Point, snaps: boolean): Place[] => {
    const within = (axis: 'x' | 'y', length: number) => {
      const values = starts.map((start) => start[axis])
      return clamp(shift[axis], -Math.min(...values), length - Math.max(...values))
    }
    const [across, down] = [within('x', map.width), within('y', map.height)]
    return starts.map(({ id, x, y, cells }) => {
      const aim = { x: x + across, y: y + down }
      return { tokenId: id, ...(snaps ? snap(map, aim, cells) : onMap(map, aim)) }
    })
  }
}
