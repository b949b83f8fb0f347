// @vitest-environment jsdom
// Compiled here, before any test's time limit begins to run.
import './Composer'

import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import { FakeBrowser, type Tab } from '~/table/testing/FakeBrowser'

let browser: FakeBrowser
let tab: Tab

const pass = (milliseconds = 10_000) => act(() => vi.advanceTimersByTimeAsync(milliseconds))
const field = () => screen.getByRole<HTMLTextAreaElement>('textbox', { name: 'Message' })
const type = (value: string) => fireEvent.change(field(), { target: { value } })
const press = (name: string) => fireEvent.click(screen.getByRole('button', { name }))
const said = () => browser.server.moves.map(({ name, input }) => [name, input.text, input.seatIds])
const unsent = () => screen.queryByRole('list', { name: 'Not sent yet' })?.textContent
const badge = () => screen.queryByText(/^Whispering to/, { selector: 'span' })?.textContent
const whisperTo = (...seatIds: string[]) => act(() => tab.remember('draft:me:whisper', seatIds))

function send(line: string) {
  type(line)
  fireEvent.keyDown(field(), { key: 'Enter' })
}

function seat(...names: string[]) {
  const upserts = ['me', ...names].map((name) => ({ __typename: 'Seat', id: name, name, role: 'PLAYER', moves: [] }))
  act(() =>
    tab.useLiveTable.setState((table) => tab.applyFrame(table, { reset: true, upserts, removedIds: [], log: [] })),
  )
}

async function openTable() {
  tab = await browser.openTab()
  const { Composer } = await import('./Composer')
  seat('Ann', 'Bo')
  render(<Composer onSent={vi.fn()} />)
}

function close() {
  cleanup()
  tab.close()
}

beforeEach(async () => {
  vi.useFakeTimers()
  browser = new FakeBrowser()
  await openTable()
})
afterEach(close)

test('/w shows its listener as it is typed, and an unknown command stays in the field', async () => {
  type('/w Ann ps')
  expect(badge()).toBe('Whispering to Ann')
  send('/w Ann psst')
  send('/tell Ann psst')
  await pass()
  expect(said()).toEqual([['whisper', 'psst', ['Ann']]])
  expect(field().value).toBe('/tell Ann psst')
  expect(screen.getByRole('alert').textContent).toContain('That is not a command')
})

test('lines that are sent during a cut are shown as pending, also after a reload', async () => {
  browser.fate = () => 'request lost'
  send('ha')
  send('ha')
  close()
  await openTable()
  await pass()
  expect(unsent()).toBe('ha On its way to the server…'.repeat(2))
  browser.fate = () => 'answered'
  await pass()
  expect([said().length, unsent()]).toEqual([2, undefined])
})

test('a whisper that outlasts the retries returns as that whisper, and counts once', async () => {
  browser.fate = () => 'answer lost'
  whisperTo('Ann')
  send('psst')
  press('Speak aloud')
  await pass(tab.WORTH_SENDING_MS + 10_000)
  expect([field().value, badge()]).toEqual(['psst', 'Whispering to Ann'])
  browser.fate = () => 'answered'
  press('Send')
  await pass()
  expect([said(), field().value]).toEqual([[['whisper', 'psst', ['Ann']]], ''])
})

test('a refused whisper never joins other words in the field', async () => {
  browser.server.refuse = () => 'ARCHIVED'
  whisperTo('Ann')
  send('psst')
  press('Speak aloud')
  type('Hello all')
  await pass()
  expect([field().value, badge()]).toEqual(['Hello all', undefined])
  expect(unsent()).toContain('psst Whispering to Ann Refused: ARCHIVED')
  type('')
  press('Edit')
  expect([field().value, badge(), unsent()]).toEqual(['psst', 'Whispering to Ann', undefined])
})

test('a refused line of open chat does not end a whisper that has been begun since', async () => {
  browser.server.refuse = () => 'ARCHIVED'
  send('Hello all')
  whisperTo('Ann')
  await pass()
  expect([field().value, badge()]).toEqual(['', 'Whispering to Ann'])
  expect(unsent()).toContain('Hello all')
})

test('a listener who leaves is dropped, and with none left nothing is said aloud', async () => {
  whisperTo('Ann', 'Bo')
  seat('Ann')
  send('one')
  seat()
  send('two')
  await pass()
  expect([said(), field().value]).toEqual([[['whisper', 'one', ['Ann']]], 'two'])
  expect(screen.getByRole('alert').textContent).toContain('have left')
})

test('a refused line in character does not come back in another voice', async () => {
  const wren = { __typename: 'Character', id: 'wren', name: 'Wren', seatId: 'me', presence: 'PRESENT', moves: [] }
  const frame = { reset: false, upserts: [wren], removedIds: [], log: [] }
  act(() => tab.useLiveTable.setState((table) => tab.applyFrame(table, frame)))
  browser.server.refuse = () => 'ARCHIVED'
  send('/as Wren ')
  send('Halt')
  send('/ooc ')
  await pass()
  expect([field().value, field().placeholder]).toEqual(['', 'Chat, or type /'])
  press('Edit')
  expect([field().value, field().placeholder]).toEqual(['Halt', 'As Wren'])
})
