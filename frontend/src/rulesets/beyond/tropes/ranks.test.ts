import { expect, test } from 'vitest'

import { pick } from './ranks'

const RANKED = { coreId: 'a', majorIds: ['b', 'c'] }

test.each([
  ['d', 'CORE', { coreId: 'd', majorIds: ['b', 'c'] }],
  ['b', 'CORE', { coreId: 'b', majorIds: ['c', 'a'] }],
  ['d', 'MAJOR', { coreId: 'a', majorIds: ['c', 'd'] }],
  ['a', 'MAJOR', { coreId: 'b', majorIds: ['c', 'a'] }],
  ['a', 'MINOR', { majorIds: ['b', 'c'] }],
  ['c', 'MINOR', { coreId: 'a', majorIds: ['b'] }],
  ['c', 'MAJOR', RANKED],
] as const)('making %s %s never overfills a rank', (id, rank, expected) => {
  expect(pick(RANKED, id, rank)).toEqual(expected)
})
