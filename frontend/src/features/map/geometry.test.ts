import { expect, test } from 'vitest'

import { cellName, gridFromBox, lineUp, roomForName, snap } from './geometry'

const map = { gridKind: 'SQUARE', cellSize: 70, offsetX: 10, offsetY: 0, width: 700, height: 700 } as const

test('a token snaps to the middle of a cell, and one that is two cells wide to a corner', () => {
  expect(snap(map, { x: 100, y: 100 })).toEqual({ x: 115, y: 105 })
  expect(snap(map, { x: 100, y: 100 }, 2)).toEqual({ x: 80, y: 70 })
  expect(snap(map, { x: 100, y: 100 }, 0.5)).toEqual({ x: 115, y: 105 })
})

test('a token that is dropped off the map lands in the nearest cell on it', () => {
  expect(snap(map, { x: -500, y: 9000 })).toEqual({ x: 45, y: 665 })
})

test('with no grid a token stays where it is dropped', () => {
  expect(snap({ ...map, gridKind: 'NONE' }, { x: 101.234, y: -3 })).toEqual({ x: 101.23, y: 0 })
})

test('cells are named as in a spreadsheet, counting a part of one at the edge', () => {
  expect(cellName(map, { x: 5, y: 0 })).toBe('A1')
  expect(cellName(map, { x: 45, y: 105 })).toBe('B2')
  expect(cellName({ ...map, offsetX: 0 }, { x: 26 * 70 + 1, y: 0 })).toBe('AA1')
})

test('a box around three cells gives their size and offset, from whichever corner it is drawn', () => {
  expect(gridFromBox({ x: 290, y: 365 }, { x: 80, y: 155 }, 3)).toEqual({ cellSize: 70, offsetX: 10, offsetY: 15 })
})

test('a name is as wide as the next token in its row allows', () => {
  const [token, beside, below] = [
    { x: 35, y: 35, cells: 1 },
    { x: 175, y: 35, cells: 1 },
    { x: 35, y: 175, cells: 1 },
  ]
  expect(roomForName(map, token, [token, below])).toBe(3)
  expect(roomForName(map, token, [token, beside, below])).toBe(2)
})

test('a name gives way to a token beneath it, of any size', () => {
  const token = { x: 35, y: 35, cells: 1 }
  expect(roomForName(map, token, [token, { x: 35, y: 105, cells: 1 }])).toBe(0)
  expect(roomForName(map, token, [token, { x: 105, y: 105, cells: 1 }])).toBe(1)
  expect(roomForName(map, token, [token, { x: 105, y: 175, cells: 3 }])).toBe(0)
  expect(roomForName(map, token, [token, { x: 175, y: 35, cells: 3 }])).toBe(1)
})

test('two sides line up facing each other, with a free cell between any two', () => {
  const cells = (count: number, side: 1 | -1) =>
    lineUp(map, { x: 325, y: 315 }, count, side).map((spot) => cellName(map, spot))
  expect(cells(2, 1)).toEqual(['E6', 'G6'])
  expect(cells(5, -1)).toEqual(['C4', 'E4', 'G4', 'I4', 'F2'])
})
