import { expect, test } from 'vitest'

import { facesInSight, numbering } from './icosahedron'

const ONE_TO_TWENTY = Array.from({ length: 20 }, (_, index) => index + 1)

test.each(ONE_TO_TWENTY)('a die that shows %i bears each number once', (value) => {
  expect(numbering(value)[0]).toBe(value)
  expect(numbering(value).sort((a, b) => a - b)).toEqual(ONE_TO_TWENTY)
})

test('at rest the thrown face is upright in the middle, among nine others', () => {
  const faces = facesInSight(0)
  expect(faces.map((face) => face.index)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
  const upright = [1, 0, 0, 1, 0, 0]
  faces[0]?.matrix.forEach((entry, at) => expect(entry).toBeCloseTo(upright[at] ?? NaN, 1))
})

test('no number is ever seen mirrored', () => {
  for (let spin = 0; spin <= 1; spin += 0.02) {
    for (const { matrix } of facesInSight(spin)) {
      const [a = 0, b = 0, c = 0, d = 0] = matrix
      expect(a * d - b * c).toBeGreaterThan(0)
    }
  }
})
