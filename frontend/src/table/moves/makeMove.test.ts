import { beforeEach, expect, test, vi } from 'vitest'

import { confirm } from '~/ui/confirm'
import { toast } from '~/ui/toast'

import { applyFrame, emptyTable, useLiveTable } from '../live/store'
import { makeMove } from './makeMove'

vi.mock('~/ui/confirm')
vi.mock('~/ui/toast')

let sent: string[]

function sitAt(seatId: string) {
  const gm = { __typename: 'Seat', id: 'gm', moves: [], role: 'GM', sharedWithSeatIds: ['own player'] }
  const snapshot = { reset: true, upserts: [gm], removedIds: [], log: [] }
  useLiveTable.setState(applyFrame(emptyTable('campaign', seatId), snapshot), true)
}

// The server refuses every move until a session is started.
beforeEach(() => {
  vi.resetAllMocks()
  sent = []
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' })
  vi.stubGlobal('document', { cookie: '' })
  vi.stubGlobal('fetch', async (_url: string, { body }: { body: string }) => {
    const { query, variables } = JSON.parse(body)
    sent.push(`${query.match(/{ (\w+)/)[1]} as ${variables.input.asSeatId}`)
    const errors = sent.includes('startSession as gm') ? [] : [{ code: 'NO_SESSION', message: 'No session.' }]
    return Response.json({ data: { move: { errors } } })
  })
})

test('whoever holds the GM’s seat is offered the session that a move needs, and the move goes on', async () => {
  sitAt('own player')
  vi.mocked(confirm).mockResolvedValue(true)
  expect(await makeMove('say', { text: 'Go' })).toMatchObject({ ok: true })
  expect(sent).toEqual(['say as own player', 'startSession as gm', 'say as own player'])
})

test('a GM who declines starts nothing, and is not told off', async () => {
  sitAt('gm')
  vi.mocked(confirm).mockResolvedValue(false)
  expect(await makeMove('say', { text: 'Go' })).toMatchObject({ ok: false })
  expect(sent).toEqual(['say as gm'])
  expect(toast).not.toHaveBeenCalled()
})

test('anyone else is shown the refusal', async () => {
  sitAt('player')
  await makeMove('say', { text: 'Go' })
  expect(confirm).not.toHaveBeenCalled()
  expect(toast).toHaveBeenCalledWith('No session.', { tone: 'danger' })
})
