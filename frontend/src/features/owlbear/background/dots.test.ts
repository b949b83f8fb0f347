// @vitest-environment jsdom
import type { Image } from '@owlbear-rodeo/sdk'
import { beforeAll, expect, test } from 'vitest'

import { dotsOn } from './dots'

// The SDK's builders need a user, which Owlbear's greeting gives.
beforeAll(() => void dispatchEvent(new MessageEvent('message', { data: { id: 'OBR_READY', data: { userId: 'me' } } })))

const token = {
  id: 'hero',
  image: { width: 300, height: 300 },
  grid: { dpi: 300, offset: { x: 150, y: 150 } },
  position: { x: 1000, y: 500 },
  rotation: 0,
  scale: { x: 1, y: 1 },
  visible: true,
} as Image

function dots(slots: number[] | null, changes: Partial<Image> = {}, isDown = false) {
  const items = dotsOn({ ...token, ...changes }, { slots, isDown, isHidden: !slots }, { cell: 150, isStale: false })
  expect(new Set(items.map(({ id }) => id)).size).toBe(items.length)
  return items.filter(({ name }) => name !== 'housing' && name !== 'cross')
}

test('one bruise lights one dot of its slot, and a second makes both an injury', () => {
  expect(dots([2, 1, 0]).map(({ name }) => name)).toEqual(['injured', 'injured', 'bruised', 'unhurt', 'unhurt', 'unhurt'])
})

test('hidden health shows nothing but a knockout', () => {
  expect(dots(null)).toEqual([])
  expect(dots(null, {}, true).map(({ name }) => name)).toEqual(['down'])
})

test.each<[string, Partial<Image>, number, number]>([
  ['plain', {}, 1000, 425],
  ['flipped', { scale: { x: -1, y: 1 } }, 1000, 425],
  ['large', { scale: { x: 2, y: 2 } }, 1000, 350],
  ['anchored at its corner', { grid: { dpi: 300, offset: { x: 0, y: 0 } } }, 1075, 500],
  ['anchored at its corner and turned', { grid: { dpi: 300, offset: { x: 0, y: 0 } }, rotation: 90 }, 925, 500],
])('the dots are centred on the upper edge of a token that is %s', (_, changes, middle, top) => {
  const [left, right] = dots([0], changes).map(({ position }) => position)
  expect(((left?.x ?? 0) + (right?.x ?? 0)) / 2).toBeCloseTo(middle)
  expect(left?.y).toBeCloseTo(top + 150 / 7 / 2)
})

test('many slots wrap, and stay on the token', () => {
  const places = dots(Array<number>(10).fill(0)).map(({ position }) => position)
  expect(places).toHaveLength(20)
  expect(places.filter(({ x, y }) => Math.abs(x - 1000) > 75 || Math.abs(y - 500) > 75)).toEqual([])
})
