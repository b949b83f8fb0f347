// What the fog tool does with a press, a drag and a key.
import type { KeyboardEvent } from 'react'
import simplify from 'simplify-js'

import { t } from '~/i18n'
import { makeMove, offers } from '~/table/moves/makeMove'
import { announce } from '~/ui/announce'
import { toast } from '~/ui/toast'

import type { Board } from '../board'
import type { GameMap, Point } from '../entities'
import { cellName, distance, onMap, snap } from '../geometry'
import type { Gesture } from '../gestures'
import { isUnderFog } from './revealed'
import { boxOfCells, draggedBox, type FogPen, type FogState, type Outline } from './shapes'

const MOST_POINTS = 500
/** On the screen: a press this near to a polygon's first or last corner finishes it. */
const CLOSING_PIXELS = 12

export function setFog(board: Board, change: Partial<FogState>) {
  board.setState(({ fog }) => ({ fog: { ...fog, ...change } }))
}

export function shapeOf(map: GameMap, { shape }: FogPen) {
  return shape ?? (offers(map, 'revealMapRoom') ? 'room' : 'box')
}

/** A room and a polygon take only presses, which leaves dragging to move the view. */
export function fogLetsPan(board: Board, map: GameMap) {
  return !map.fogged || ['room', 'polygon'].includes(shapeOf(map, board.getState().fog.pen))
}

export const brushWidthOf = (map: GameMap, pen: FogPen) => Math.min(30_000, Math.max(2, pen.brushCells * map.cellSize))

const done = (isCovering: boolean) => announce(isCovering ? t('Covered.') : t('Revealed.'))

async function send(board: Board, map: GameMap, outline: Outline) {
  const { isCovering, ...shape } = outline
  setFog(board, { corners: [], inHand: undefined, sent: [...board.getState().fog.sent, outline] })
  const answer = await makeMove(isCovering ? 'coverMapArea' : 'revealMapArea', { mapId: map.id, ...shape })
  setFog(board, { sent: board.getState().fog.sent.filter((other) => other !== outline) })
  if (answer.ok) done(isCovering)
}

function sendStroke(board: Board, map: GameMap, path: Point[]) {
  const { pen } = board.getState().fog
  const brushWidth = brushWidthOf(map, pen)
  let [points, tolerance] = [path, brushWidth / 20]
  do points = simplify(points, tolerance)
  while (points.length > MOST_POINTS && (tolerance *= 1.5))
  return send(board, map, { points, brushWidth, isCovering: pen.isCovering })
}

export function finishPolygon(board: Board, map: GameMap) {
  const { corners, pen } = board.getState().fog
  if (corners.length < 3) return toast(t('A polygon needs three corners.'))
  void send(board, map, { points: corners, isCovering: pen.isCovering })
}

export async function undoFog(map: GameMap) {
  if ((await makeMove('undoFogChange', { mapId: map.id }, { repeats: true })).ok) announce(t('Undone.'))
}

/** A tap, a click or Enter. `reach` is how near to a corner counts as on it. */
async function pressAt(board: Board, map: GameMap, point: Point, reach: number) {
  const { pen, corners } = board.getState().fog
  const { isCovering } = pen
  const [shape, at, first] = [shapeOf(map, pen), onMap(map, point), corners[0]]
  if (shape === 'room') {
    // A press beside the map must not reveal the room at its edge.
    if (distance(at, point) > 1) return
    if ((await makeMove(isCovering ? 'coverMapRoom' : 'revealMapRoom', { mapId: map.id, ...at })).ok) done(isCovering)
  } else if (shape === 'brush' && first) {
    await sendStroke(board, map, [...corners, at])
  } else if (shape === 'box' && first) {
    await send(board, map, { points: boxOfCells(map, first, at), isCovering })
  } else if ([first, corners.at(-1)].some((corner) => corner && distance(corner, at) <= reach)) {
    finishPolygon(board, map)
  } else if (corners.length >= MOST_POINTS) {
    toast(t('A polygon can have at most {most} corners.', { most: MOST_POINTS }))
  } else {
    setFog(board, { corners: [...corners, at] })
    const cell = cellName(map, at)
    announce(shape === 'brush' ? t('Brush down at {cell}.', { cell }) : t('Corner at {cell}.', { cell }))
  }
}

export function fogGesture(board: Board, map: GameMap, at: Point): Gesture {
  if (!map.fogged) return {}
  const { fog, camera } = board.getState()
  const { isCovering } = fog.pen
  const shape = shapeOf(map, fog.pen)
  const cancel = () => setFog(board, { inHand: undefined })
  const tap = () => pressAt(board, map, at, CLOSING_PIXELS / (camera?.scale ?? 1))
  setFog(board, { cursor: undefined })
  if (shape === 'brush') {
    let points = [onMap(map, at)]
    return {
      move(point) {
        points = [...points, onMap(map, point)]
        setFog(board, { inHand: { points, brushWidth: brushWidthOf(map, fog.pen), isCovering } })
      },
      end: () => void sendStroke(board, map, points),
      cancel,
    }
  }
  if (shape !== 'box') return { end: (_point, _event, hasMoved) => void (hasMoved || tap()) }
  const box = (to: Point, { altKey }: PointerEvent) => ({ points: draggedBox(map, at, to, altKey), isCovering })
  return {
    move: (point, event) => setFog(board, { inHand: box(point, event) }),
    end: (point, event, hasMoved) => void (hasMoved ? send(board, map, box(point, event)) : tap()),
    cancel,
  }
}

export function cursorOf(board: Board, map: GameMap) {
  const { fog, camera } = board.getState()
  return fog.cursor ?? snap(map, camera?.middle ?? { x: 0, y: 0 })
}

function moveCursor(board: Board, map: GameMap, way: Point, isFine: boolean) {
  const { fog, camera } = board.getState()
  const [from, length] = [cursorOf(board, map), map.cellSize * (isFine ? 0.5 : 1)]
  const aim = { x: from.x + way.x * length, y: from.y + way.y * length }
  const cursor = distance(aim, onMap(map, aim)) > 1 ? from : onMap(map, aim)
  const isBrushing = shapeOf(map, fog.pen) === 'brush' && fog.corners.length > 0
  setFog(board, { cursor, corners: isBrushing ? [...fog.corners, cursor] : fog.corners })
  camera?.reveal(cursor)
  const cell = cellName(map, cursor)
  announce(isUnderFog(map, cursor) ? t('{cell}, covered', { cell }) : t('{cell}, revealed', { cell }), 'assertive')
}

/** What a key does while the fog tool is in hand, if that differs from the usual. `way` is an arrow key's. */
export function fogAction(board: Board, map: GameMap, event: KeyboardEvent, way: Point | undefined) {
  const { tool, fog } = board.getState()
  const { key, shiftKey, altKey } = event
  if (tool !== 'fog' || !map.fogged || altKey) return
  if (event.ctrlKey || event.metaKey) return key === 'z' && !shiftKey ? () => void undoFog(map) : undefined
  if (way) return () => moveCursor(board, map, way, shiftKey)
  if (key === 'Enter') return () => void (event.repeat || pressAt(board, map, cursorOf(board, map), 1))
  if (fog.corners.length === 0) return
  if (key === 'Backspace') return () => setFog(board, { corners: fog.corners.slice(0, -1) })
  if (key === 'Escape') return () => setFog(board, { corners: [] })
}
