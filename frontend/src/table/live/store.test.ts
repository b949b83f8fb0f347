import { expect, test } from 'vitest'

import type { AnyEntity, Frame, LogEntry } from './entities'
import { applyFrame, emptyTable } from './store'

const entity = (__typename: string, id: string, fields = {}): AnyEntity => ({ __typename, id, moves: [], ...fields })
const seat = (role: string) => entity('Seat', 'me', { role })
const entries = (...ids: string[]) => ids.map((id) => ({ id }) as LogEntry)

function play(...frames: Partial<Frame>[]) {
  return frames
    .map((frame) => ({ reset: false, upserts: [], removedIds: [], log: [], ...frame }))
    .reduce(applyFrame, emptyTable('campaign', 'me'))
}

test('differences replace, add and remove entities, and keep their order', () => {
  const table = play(
    { reset: true, upserts: [entity('Scene', 'a'), entity('Scene', 'b'), entity('Wait', 'w')] },
    { upserts: [entity('Scene', 'c'), entity('Scene', 'a', { name: 'New' })], removedIds: ['w', 'never seen'] },
  )
  expect(table.byType.Scene).toMatchObject([{ id: 'a', name: 'New' }, { id: 'b' }, { id: 'c' }])
  expect(table.byType.Wait).toEqual([])
})

test('a frame leaves the lists of other types as they were, so their screens do not render', () => {
  const before = play({ reset: true, upserts: [seat('GM'), entity('Scene', 'a')] })
  const after = applyFrame(before, { reset: false, upserts: [entity('Scene', 'b')], removedIds: [], log: [] })
  expect(after.byType.Seat).toBe(before.byType.Seat)
  expect(after.log).toBe(before.log)
})

test('an entity of an unknown type is carried like any other', () => {
  const table = play({ reset: true, upserts: [entity('Zeppelin', 'z'), seat('GM')] }, { removedIds: ['z'] })
  expect([...table.entities.keys()]).toEqual(['me'])
})

test('a snapshot forgets whatever went while the line was down', () => {
  const table = play({ reset: true, upserts: [entity('Wait', 'w')] }, { reset: true, upserts: [seat('GM')] })
  expect(table.byType.Wait).toBeUndefined()
  expect(table.snapshots).toBe(2)
})

test('after a reconnection the log joins up with what was read before, with no line twice', () => {
  const table = play(
    { reset: true, upserts: [seat('GM')], log: entries('1', '2') },
    { log: entries('3') },
    { reset: true, upserts: [seat('GM')], log: entries('2', '3', '4') },
  )
  expect(table.log).toEqual(entries('1', '2', '3', '4'))
})

test('a log that does not join up starts again, and can be paged back', () => {
  const latest = entries(...Array.from({ length: 50 }, (_, index) => `later ${index}`))
  const table = play({ reset: true, log: entries('1') }, { reset: true, log: latest })
  expect(table).toMatchObject({ log: latest, hasEarlierLog: true })
})

test('a former GM does not keep the lines that only the GM may read', () => {
  const table = play(
    { reset: true, upserts: [seat('GM')], log: entries('secret', 'open') },
    { reset: true, upserts: [seat('PLAYER')], log: entries('open') },
  )
  expect(table.log).toEqual(entries('open'))
})
