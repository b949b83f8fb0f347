import { expect, test } from 'vitest'

import type { AnyEntity, Frame } from './entities'
import { NOTHING, type Source, Sources } from './sources'
import { emptyTable } from './store'

const npc = (id: string, name = id) => ({ __typename: 'Character', id, moves: [], name }) as AnyEntity

function follow() {
  const sources = new Sources()
  let table = emptyTable()
  return (source: Source, frame: Partial<Frame>) =>
    (table = sources.apply(table, source, { ...NOTHING, reset: false, ...frame }))
}

test('what was looked up outlasts its scene and a reconnection, and goes when nothing holds it', () => {
  const hear = follow()
  hear('inPlay', { reset: true, upserts: [npc('clerk')] })
  expect([...hear('lookedUp', { reset: true, upserts: [npc('clerk'), npc('spy')] }).onlyLookedUp]).toEqual(['spy'])

  hear('lookedUp', { upserts: [npc('clerk', 'off stage')] })
  const afterTheScene = hear('inPlay', { removedIds: ['clerk'] })
  expect(afterTheScene.entities.get('clerk')).toEqual(npc('clerk', 'off stage'))
  expect([...afterTheScene.onlyLookedUp]).toEqual(['clerk', 'spy'])

  expect([...hear('inPlay', { reset: true, upserts: [npc('host')] }).entities.keys()]).toEqual(['host', 'clerk', 'spy'])
  expect([...hear('atHand', { reset: true, upserts: [npc('spy')] }).onlyLookedUp]).toEqual(['clerk'])
  const closed = hear('lookedUp', NOTHING)
  expect([[...closed.entities.keys()], closed.onlyLookedUp.size, closed.snapshots]).toEqual([['host', 'spy'], 0, 2])
})
