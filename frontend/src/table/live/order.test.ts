import { expect, test } from 'vitest'

import { oldestFirst } from './order'

test('things that were made in one millisecond keep their order', () => {
  const made = ['00', '00.000001', '00.000010', '00.900000', '01'].map((seconds) => ({
    createdAt: `2026-03-14T19:30:${seconds}+00:00`,
  }))
  expect([...made].reverse().sort(oldestFirst)).toEqual(made)
})
