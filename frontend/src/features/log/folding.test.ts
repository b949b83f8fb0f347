import { expect, test } from 'vitest'

import type { LogEntry } from '~/table/live/entities'

import { countWorthReading, fold, summaryOf } from './folding'

/** Such as `a:wren:OPENING`, for a step, or `b:TALK`. The move is the id's first letter. */
function logOf(...written: string[]) {
  return written.map((each) => {
    const [id = '', key, role] = each.split(':')
    const topics = role ? ['MECHANICS'] : key ? [key] : []
    return { id, moveId: id[0], actor: { id: 'ann' }, topics, step: role ? { key, role } : null } as LogEntry
  })
}
const idsOf = (entries: Iterable<LogEntry>) => [...entries].map(({ id }) => id).join(' ')

const EVENING = logOf(
  ...['a:wren:OPENING', 'b:moth:OPENING', 'c:wren:DETAIL', 'd:TALK', 'e:moth:DETAIL', 'f:moth:DETAIL'],
  ...['g:wren:OUTCOME', 'g2:MECHANICS', 'g3:STORY', 'h:MECHANICS', 'i', 'j:wren:OPENING'],
)

test('steps fold by their key from each opening, and stand where the latest of them does', () => {
  expect(fold(EVENING).map(idsOf)).toEqual(['d', 'b e f', 'a c g g2', 'g3', 'h', 'i', 'j'])
})

test('a folded item shows its terms, and its outcome with what followed or else its latest step', () => {
  expect(fold(EVENING).slice(1, 3).map(summaryOf).map(idsOf)).toEqual(['b f', 'a g g2'])
})

test('steps whose opening is on an earlier page are still one item', () => {
  expect(fold(EVENING.slice(2, 8)).map(idsOf)).toEqual(['d', 'e f', 'c g g2'])
})

test('the badge counts each item once, and neither bookkeeping nor your own', () => {
  expect([countWorthReading(EVENING, 'bo'), countWorthReading(EVENING, 'ann')]).toEqual([5, 0])
})
