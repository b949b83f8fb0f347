// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import { FakeBrowser, noteField, type Tab, tropeField } from '../testing/FakeBrowser'
import { LONGEST_TEXT } from '../testing/FakeServer'
import { DEBOUNCE_MS } from './Autosave'

let browser: FakeBrowser
let tab: Tab

const pass = (milliseconds = 10_000) => vi.advanceTimersByTimeAsync(milliseconds)
const open = () => new tab.Autosave(noteField('n'), browser.server.text('n'))
const writeElsewhere = (text: string) => browser.server.texts.set('n', { text, revision: 2 })

async function reload() {
  tab.close()
  tab = await browser.openTab()
}

beforeEach(async () => {
  vi.useFakeTimers()
  browser = new FakeBrowser()
  browser.server.texts.set('n', { text: 'Once', revision: 1 })
  tab = await browser.openTab()
})
afterEach(() => tab.close())

test('a burst of typing is saved once', async () => {
  const autosave = open()
  for (const text of ['Once u', 'Once up', 'Once upon']) autosave.type(text)
  await pass()
  expect(browser.server.saves).toEqual(['Once upon'])
  expect(autosave.state).toEqual({ text: 'Once upon', status: 'saved' })
})

test('typing during a save is kept, and the echo of that save is no conflict', async () => {
  const autosave = open()
  autosave.type('Once upon')
  await pass(DEBOUNCE_MS)
  autosave.type('Once upon a time')
  autosave.receive({ text: 'Once upon', revision: 2 })
  expect(autosave.state).toEqual({ text: 'Once upon a time', status: 'unsaved' })
  await pass()
  expect(browser.server.saves).toEqual(['Once upon', 'Once upon a time'])
})

test('typing back to the first text during a save is saved too', async () => {
  const autosave = open()
  autosave.type('Twice')
  await pass(DEBOUNCE_MS)
  autosave.type('Once')
  await pass()
  expect(browser.server.saves).toEqual(['Twice', 'Once'])
})

test('a late answer to an old query changes nothing', async () => {
  const autosave = open()
  autosave.type('Once upon')
  await pass()
  autosave.receive({ text: 'Once', revision: 1 })
  expect(autosave.state).toEqual({ text: 'Once upon', status: 'saved' })
})

test('a change from another device waits until the caret has left', () => {
  const autosave = open()
  autosave.setFocused(true)
  autosave.receive({ text: 'Elsewhere', revision: 2 })
  expect(autosave.state.text).toBe('Once')
  autosave.setFocused(false)
  expect(autosave.state).toEqual({ text: 'Elsewhere', status: 'saved' })
})

test('a conflict offers both versions, and saves nothing until one is chosen', async () => {
  const autosave = open()
  writeElsewhere('Theirs')
  autosave.type('Mi')
  await pass(DEBOUNCE_MS)
  // This would begin from revision 2, which is by chance the other device's.
  autosave.type('Min')
  await pass()
  autosave.type('Mine')
  await pass()
  expect(autosave.state).toEqual({ text: 'Mine', theirs: 'Theirs', status: 'conflict' })
  expect(browser.server.saves).toEqual([])
  autosave.resolve('Mine')
  await pass()
  expect(browser.server.text('n')).toEqual({ text: 'Mine', revision: 3 })
})

test('a refused text stays in the field with the reason, and is saved once it is mended', async () => {
  const autosave = open()
  const text = 'x'.repeat(LONGEST_TEXT + 1)
  autosave.type(text)
  const settled = autosave.settled()
  await pass()
  expect(await settled).toEqual({ text, status: 'refused', error: 'Refused: TOO_LONG' })
  autosave.type('Shorter')
  await pass()
  expect([browser.server.saves, tab.outbox()]).toEqual([['Shorter'], []])
})

test.each([
  ['a note', noteField('n'), 'n', { text: 'Once', revision: 1 }],
  ['a trope', tropeField(0), '0', { text: '' }],
])('all of %s that is typed with a pause during a cut is saved, with no editor open', async (_, field, key, stored) => {
  browser.fate = () => 'request lost'
  const autosave = new tab.Autosave(field, stored)
  autosave.type('Before the pause')
  await pass()
  autosave.type('Before the pause, and after it')
  await reload()
  await pass(3 * tab.WORTH_SENDING_MS)
  browser.fate = () => 'answered'
  await pass()
  expect([browser.server.text(key).text, tab.outbox()]).toEqual(['Before the pause, and after it', []])
})

test('unsent text does not overwrite what was written elsewhere while the page was closed', async () => {
  open().type('Mine')
  writeElsewhere('Theirs')
  await reload()
  await pass()
  expect(open().state).toEqual({ text: 'Mine', theirs: 'Theirs', status: 'conflict' })
  expect(browser.server.saves).toEqual([])
})

test('a save whose answer was lost is no rival to what was typed during it', async () => {
  browser.fate = () => 'answer lost'
  const autosave = open()
  autosave.type('Once up')
  await pass()
  autosave.type('Once upon')
  browser.fate = () => 'answered'
  await reload()
  await pass()
  expect(browser.server.saves).toEqual(['Once up', 'Once upon'])
})

test('a trope shows what was saved before its frame comes, and later what another device wrote', async () => {
  const autosave = new tab.Autosave(tropeField(0), { text: '' })
  autosave.type('Forger')
  await pass()
  expect(autosave.state).toEqual({ text: 'Forger', status: 'saved' })
  autosave.receive({ text: 'Smuggler' })
  expect(autosave.state).toEqual({ text: 'Smuggler', status: 'saved' })
})

test('text that waits for more typing is saved before a move that is made after it', async () => {
  open().type('Ready to show')
  browser.server.refuse = (name) => (name === 'showNote' && !browser.server.saves.length ? 'TOO_EARLY' : undefined)
  const shown = tab.sendMove('showNote', { noteId: 'n', everyone: true })
  await pass(DEBOUNCE_MS / 2)
  expect(await shown).toMatchObject({ ok: true })
})
