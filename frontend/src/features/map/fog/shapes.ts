// The shapes with which the GM reveals and covers.
import type { Grid, Point } from '../entities'
import { onMap } from '../geometry'

export type FogShape = 'room' | 'box' | 'polygon' | 'brush'

export interface FogPen {
  /** Until the GM picks one, it is the room on a map that has rooms, and otherwise the box. */
  shape?: FogShape
  isCovering: boolean
  brushCells: number
}

/** A shape that is being drawn, or is on its way to the server. */
export interface Outline {
  points: Point[]
  brushWidth?: number
  isCovering: boolean
}

export interface FogState {
  pen: FogPen
  /** The corners that have been pressed so far, or the path of a brush that the keyboard holds down. */
  corners: Point[]
  inHand?: Outline
  sent: Outline[]
  /** Where the keyboard acts. Until an arrow is pressed, that is the middle of the view. */
  cursor?: Point
}

export const newFogState = (): FogState => ({ pen: { isCovering: false, brushCells: 2 }, corners: [], sent: [] })

type Sheet = Grid & { width: number; height: number }

const cornersOf = (from: Point, to: Point) => [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }]

function onLines(map: Sheet, { x, y }: Point, round: (cells: number) => number) {
  const along = (value: number, offset: number) => offset + round((value - offset) / map.cellSize) * map.cellSize
  return onMap(map, { x: along(x, map.offsetX), y: along(y, map.offsetY) })
}

/** All the cells from the one that holds `from` to the one that holds `to`. */
export function boxOfCells(map: Sheet, from: Point, to: Point) {
  const least = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) }
  const most = { x: Math.max(from.x, to.x), y: Math.max(from.y, to.y) }
  return cornersOf(
    onLines(map, least, Math.floor),
    onLines(map, most, (cells) => Math.floor(cells) + 1),
  )
}

/** Its sides go to the nearest lines of the grid, unless that would leave nothing of it. */
export function draggedBox(map: Sheet, from: Point, to: Point, isFree = false) {
  if (isFree || map.gridKind !== 'SQUARE') return cornersOf(onMap(map, from), onMap(map, to))
  const [one, other] = [onLines(map, from, Math.round), onLines(map, to, Math.round)]
  return one.x === other.x || one.y === other.y ? boxOfCells(map, from, to) : cornersOf(one, other)
}
