import { expect, test } from 'vitest'

import { pointsInText } from '../geometry'
import { boxOfCells, draggedBox } from './shapes'

const map = { gridKind: 'SQUARE', cellSize: 100, offsetX: 20, offsetY: 0, width: 800, height: 500 } as const

test('a dragged box goes to the nearest lines, and is never left with no area', () => {
  expect(pointsInText(draggedBox(map, { x: 105, y: 90 }, { x: 340, y: 310 }))).toBe('120,100 320,100 320,300 120,300')
  expect(pointsInText(draggedBox(map, { x: 130, y: 10 }, { x: 160, y: 190 }))).toBe('120,0 220,0 220,200 120,200')
  expect(pointsInText(draggedBox(map, { x: -5, y: 9 }, { x: 33, y: 44 }, true))).toBe('0,9 33,9 33,44 0,44')
})

test('a box of cells holds both of its cells whole, and stays on the map', () => {
  expect(pointsInText(boxOfCells(map, { x: 790, y: 450 }, { x: 5, y: 450 }))).toBe('0,400 800,400 800,500 0,500')
})
