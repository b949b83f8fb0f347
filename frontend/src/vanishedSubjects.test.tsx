// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'

import { SceneDialog } from '~/features/binder/SceneDialog'
import MapDialog from '~/features/map/MapDialog'
import NoteDialog from '~/features/notes/NoteDialog'
import { VoidDialog as VoidDie } from '~/rulesets/beyond/rolls/VoidDialog'
import { VoidDialog as VoidCard } from '~/rulesets/tourists/challenge/VoidDialog'
import type { Frame } from '~/table/live/entities'
import { applyFrame, emptyTable, useLiveTable } from '~/table/live/store'
import { outbox } from '~/table/moves/outbox'

const GONE = 'What this is about is no longer at the table.'
const offering = (name: string) => [{ name, refusal: null }]
const entity = (__typename: string, id: string, fields: object) => ({ __typename, id, moves: [], ...fields })

function arrive(frame: Partial<Frame>) {
  const whole = { reset: false, upserts: [], removedIds: [], log: [], ...frame }
  act(() => useLiveTable.setState((table) => applyFrame(table, whole)))
}

function sitWith(subject: ReturnType<typeof entity>) {
  useLiveTable.setState(emptyTable('campaign', 'me'))
  arrive({ reset: true, upserts: [entity('Table', 'campaign', {}), entity('Seat', 'me', { role: 'GM' }), subject] })
}

const field = (label: string) => screen.getByLabelText<HTMLInputElement>(label)

afterEach(() => {
  cleanup()
  vi.unstubAllGlobals()
})

const card = { key: 'rock-ruler', suit: 'ROCK', figure: 'RULER' }

test.each([
  ['Scene', 'describeScene', SceneDialog, 'Description', { name: 'Quay', description: '' }],
  ['Map', 'describeMap', MapDialog, 'Name', { name: 'Quay', width: 500, height: 500, cellSize: 50 }],
  ['Roll', 'voidDie', VoidDie, 'Why? (optional)', { dice: [{ value: 7 }] }],
  ['Challenge', 'voidCard', VoidCard, 'Why? (optional)', { voidableCards: [card], gmPiles: [], playerPiles: [] }],
])('when its %s goes, the form for %s keeps its text, says so and sends nothing', (type, move, Form, label, fields) => {
  const close = vi.fn()
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json({ data: { campaign: null } })))
  sitWith(entity(type, move, { ...fields, moves: offering(move) }))
  render(<Form subjectId={move} onClose={close} />)
  fireEvent.change(field(label), { target: { value: 'Half typed' } })
  arrive({ removedIds: [move] })
  fireEvent.submit(field(label))
  expect([screen.getByRole('alert').textContent, field(label).value]).toEqual([GONE, 'Half typed'])
  expect([outbox(), close.mock.calls]).toEqual([[], []])
})

test('a note that is deleted elsewhere keeps what its author was typing', async () => {
  const words = { title: 'Ferry', text: '', sharedText: '', revision: 0, own: true, readerSeatIds: [], pictures: [] }
  let note: object | null = entity('Note', 'ferry', { ...words, moves: offering('writeNote') })
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json({ data: { campaign: { note } } })))
  sitWith(entity('Notebook', 'notebook', { notesRevision: 1 }))
  render(<NoteDialog subjectId="ferry" onClose={vi.fn()} />)
  fireEvent.change(await screen.findByLabelText('Text'), { target: { value: 'Half typed' } })
  note = null
  arrive({ upserts: [entity('Notebook', 'notebook', { notesRevision: 2 })] })
  await screen.findByText('This note has been deleted.')
  expect(field('Text').value).toBe('Half typed')
})
