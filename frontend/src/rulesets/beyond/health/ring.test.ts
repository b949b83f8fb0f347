import { expect, test } from 'vitest'

import { ringOf } from './ring'

test.each([1, 2, 8, 20])('the dots of %i slots keep off the face and off each other', (slots) => {
  const { size, pairs } = ringOf(slots)
  const dots = pairs.flat()
  expect(dots).toHaveLength(2 * slots)
  for (const dot of dots) {
    expect(Math.hypot(dot.x, dot.y) - size / 2).toBeGreaterThan(33)
    for (const other of dots.filter((each) => each !== dot))
      expect(Math.hypot(dot.x - other.x, dot.y - other.y)).toBeGreaterThan(size * 0.99)
  }
})

test('the dots of eight slots are still an eighth of the token wide', () => {
  expect(ringOf(8).size).toBeGreaterThan(100 / 8)
})
