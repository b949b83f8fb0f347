import type { Grid, Point } from './entities'

interface Size {
  width: number
  height: number
}

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value))
export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y)
const tidy = (value: number) => Math.round(value * 100) / 100

export function onMap(map: Size, { x, y }: Point): Point {
  return { x: tidy(clamp(x, 0, map.width)), y: tidy(clamp(y, 0, map.height)) }
}

/** The nearest place where a token so many cells wide sits squarely: a cell's middle, or for even widths its corner. */
export function snap(map: Grid & Size, point: Point, cells = 1): Point {
  if (map.gridKind !== 'SQUARE') return onMap(map, point)
  const size = map.cellSize
  const along = (value: number, offset: number, length: number) => {
    const first = offset + (Math.max(1, Math.round(cells)) % 2 ? size / 2 : 0)
    const step = clamp(
      Math.round((value - first) / size),
      Math.ceil(-first / size),
      Math.floor((length - first) / size),
    )
    return first + step * size
  }
  return onMap(map, { x: along(point.x, map.offsetX, map.width), y: along(point.y, map.offsetY, map.height) })
}

/** As in a spreadsheet: A1 is the top left cell, whole or not, and AA follows Z. */
export function cellName(grid: Grid, { x, y }: Point) {
  const count = (value: number, offset: number) => Math.floor((value - offset) / grid.cellSize) + (offset > 0 ? 2 : 1)
  let letters = ''
  for (let column = count(x, grid.offsetX); column > 0; column = Math.floor((column - 1) / 26)) {
    letters = String.fromCharCode(65 + ((column - 1) % 26)) + letters
  }
  return `${letters}${count(y, grid.offsetY)}`
}

/** The grid on which a box, drawn around so many cells of a picture, would lie. */
export function gridFromBox(from: Point, to: Point, cells: number) {
  const cellSize = tidy((Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / 2 / cells)
  return {
    cellSize,
    offsetX: tidy(Math.min(from.x, to.x) % cellSize),
    offsetY: tidy(Math.min(from.y, to.y) % cellSize),
  }
}

export const pointsInText = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(' ')

export function pointsIn(text: string): Point[] {
  return text.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number)
    return { x, y }
  })
}

const WIDEST_NAME = 3
/** Positions are rounded, so neighbours are not exactly a cell apart. */
const SLACK = 0.05
/** In cells, when names are at their largest. */
const NAME_HEIGHT = 0.5

/** How many cells wide the name under a token can be before it meets a neighbour's name, or lies on another token. */
export function roomForName(grid: Grid, token: Point & { cells: number }, all: readonly (Point & { cells: number })[]) {
  let room = Math.max(WIDEST_NAME, token.cells)
  for (const other of all) {
    if (other === token) continue
    const across = Math.abs(other.x - token.x) / grid.cellSize
    // The other token's lower edge, from the top of this name.
    const foot = (other.y - token.y) / grid.cellSize + (other.cells - token.cells) / 2
    if (Math.abs(foot) < NAME_HEIGHT) room = Math.min(room, Math.max(1, across))
    if (foot > SLACK && foot - other.cells < NAME_HEIGHT - SLACK) room = Math.min(room, 2 * across - other.cells)
  }
  return room < 1 - SLACK ? 0 : Math.floor((room + SLACK) * 2) / 2
}

const PER_RANK = 4

/** Places for one side of a fight, in ranks with a free cell between any two: above the middle (-1) or below it (1). */
export function lineUp(map: Grid & Size, middle: Point, count: number, side: 1 | -1): Point[] {
  const { x, y } = snap(map, middle)
  return Array.from({ length: count }, (_, index) => {
    const rank = Math.floor(index / PER_RANK)
    const abreast = Math.min(PER_RANK, count - rank * PER_RANK)
    const [across, down] = [2 * (index % PER_RANK) - (abreast - 1), side * (2 * rank + 1)]
    return snap(map, { x: x + across * map.cellSize, y: y + down * map.cellSize })
  })
}

export function spanOf(values: number[]) {
  const [least, most] = [Math.min(...values), Math.max(...values)]
  return { length: most - least, middle: (least + most) / 2 }
}
