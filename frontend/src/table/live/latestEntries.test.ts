// @vitest-environment jsdom
import { expect, test } from 'vitest'

import type { LogEntry } from './entities'
import { joinEntries } from './latestEntries'

const entries = (ids: string) => [...ids].map((id) => ({ id }) as LogEntry)

test.each([
  ['ab', '', 'ab'],
  ['', 'cd', 'cd'],
  ['ab', 'cd', 'abcd'],
  ['abc', 'bcd', 'abcd'],
  ['c', 'abcd', 'cd'],
  ['bcd', 'c', 'bcd'],
])('fetched %j and live %j join as %j', (fetched, live, joined) => {
  expect(joinEntries(entries(fetched), entries(live))).toEqual(entries(joined))
})
