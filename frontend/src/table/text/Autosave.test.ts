import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import type { Answer } from '~/api/http'

import { Autosave, DEBOUNCE_MS, type Version } from './Autosave'

const refused = (code: string, params = {}): Answer<null> => ({
  ok: false,
  error: { code, message: code, field: null, params },
})

/** A field on a server that keeps revisions, with answers that take a moment. */
function field(stored: Version = { text: 'Once', revision: 1 }) {
  const server = { ...stored, saves: [] as string[], refusal: '' }
  const autosave = new Autosave('field', stored, async ({ text, revision }) => {
    await new Promise((resolve) => setTimeout(resolve, 100))
    if (server.refusal) return refused(server.refusal)
    if (revision !== server.revision) return refused('TEXT_CHANGED', { text: server.text, revision: server.revision })
    Object.assign(server, { text, revision: revision + 1 }).saves.push(text)
    return { ok: true, data: null }
  })
  return { server, autosave }
}

const settle = () => vi.advanceTimersByTimeAsync(10 * DEBOUNCE_MS)

beforeEach(() => {
  const items = new Map<string, string>()
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  })
  vi.useFakeTimers()
})
afterEach(() => void vi.clearAllTimers())

test('a burst of typing is saved once', async () => {
  const { server, autosave } = field()
  for (const text of ['Once u', 'Once up', 'Once upon']) autosave.type(text)
  await settle()
  expect(server.saves).toEqual(['Once upon'])
  expect(autosave.state).toEqual({ text: 'Once upon', status: 'saved' })
})

test('typing during a save is kept, and the echo of that save is no conflict', async () => {
  const { server, autosave } = field()
  autosave.type('Once upon')
  await vi.advanceTimersByTimeAsync(DEBOUNCE_MS)
  autosave.type('Once upon a time')
  autosave.receive({ text: 'Once upon', revision: 2 })
  expect(autosave.state).toMatchObject({ text: 'Once upon a time', status: 'unsaved' })
  await settle()
  expect(server.saves).toEqual(['Once upon', 'Once upon a time'])
})

test('typing back to the first text during a save is saved too', async () => {
  const { server, autosave } = field()
  autosave.type('Twice')
  await vi.advanceTimersByTimeAsync(DEBOUNCE_MS)
  autosave.type('Once')
  await settle()
  expect(server.saves).toEqual(['Twice', 'Once'])
})

test('a late answer to an old query changes nothing', async () => {
  const { autosave } = field()
  autosave.type('Once upon')
  await settle()
  autosave.receive({ text: 'Once', revision: 1 })
  expect(autosave.state).toEqual({ text: 'Once upon', status: 'saved' })
})

test('a change from another device waits until the caret has left', () => {
  const { autosave } = field()
  autosave.setFocused(true)
  autosave.receive({ text: 'Elsewhere', revision: 2 })
  expect(autosave.state.text).toBe('Once')
  autosave.setFocused(false)
  expect(autosave.state).toEqual({ text: 'Elsewhere', status: 'saved' })
})

test('a conflict offers both versions, and saves nothing until one is chosen', async () => {
  const { server, autosave } = field()
  Object.assign(server, { text: 'Theirs', revision: 2 })
  autosave.type('Mine')
  await settle()
  expect(autosave.state).toEqual({ text: 'Mine', theirs: 'Theirs', status: 'conflict' })
  expect(server.saves).toEqual([])
  autosave.resolve('Mine')
  await settle()
  expect(server).toMatchObject({ text: 'Mine', revision: 3 })
})

test('a save is tried again until the server is back', async () => {
  const { server, autosave } = field()
  server.refusal = 'UNREACHABLE'
  autosave.type('Once upon')
  await settle()
  server.refusal = ''
  await settle()
  expect(server.saves).toEqual(['Once upon'])
})

test('a refused text stays in the field, with the reason', async () => {
  const { server, autosave } = field()
  server.refusal = 'TOO_LONG'
  autosave.type('On and on')
  await settle()
  expect(autosave.state).toEqual({ text: 'On and on', status: 'refused', error: 'TOO_LONG' })
})

test('what was typed just before a reload is saved after it', async () => {
  field().autosave.type('Once upon')
  vi.clearAllTimers()
  const { server } = field()
  await settle()
  expect(server.saves).toEqual(['Once upon'])
})

test('a draft does not overwrite what was written elsewhere while the page was closed', async () => {
  field().autosave.type('Mine')
  vi.clearAllTimers()
  const { server, autosave } = field({ text: 'Theirs', revision: 2 })
  await settle()
  expect(autosave.state).toEqual({ text: 'Mine', theirs: 'Theirs', status: 'conflict' })
  expect(server.saves).toEqual([])
})

test('a save that arrives only after a reload is no rival to what was typed during it', () => {
  const unanswered = new Autosave('field', { text: 'Once', revision: 1 }, () => new Promise(() => undefined))
  unanswered.type('Once up')
  void unanswered.flush()
  unanswered.type('Once upon')
  expect(field({ text: 'Once up', revision: 2 }).autosave.state).toMatchObject({ text: 'Once upon', status: 'unsaved' })
})
