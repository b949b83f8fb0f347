// @vitest-environment jsdom
// One person types and presses at random, in two tabs, through cuts, lost answers and reloads.
// `FUZZ_SEED=7 npx vitest run outbox.fuzz` plays one seed again, and `FUZZ_RUNS=500` plays more of them.
import { expect, test, vi } from 'vitest'

import { FakeBrowser, type Fate, noteField, tropeField, WHERE } from '../testing/FakeBrowser'

const STEPS = 120
const { FUZZ_SEED, FUZZ_RUNS = '12' } = import.meta.env
const SEEDS = FUZZ_SEED ? [Number(FUZZ_SEED)] : Array.from({ length: Number(FUZZ_RUNS) }, (_, index) => index + 1)
const FIELDS = { a: noteField('a'), b: noteField('b'), 0: tropeField(0) }
const KEYS = ['a', 'b', '0'] as const
const FORM = 'draft:me:aspect'

/** Mulberry32. */
function seeded(seed: number) {
  let state = seed
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state)
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

async function openPage(browser: FakeBrowser) {
  const tab = await browser.openTab()
  const editors = new Map<string, InstanceType<typeof tab.Autosave>>()
  const stored = (key: string) => (key === '0' ? { text: browser.server.text(key).text } : browser.server.text(key))
  tab.openDraft(FORM, '')
  return {
    tab,
    /** A field opens on what the server holds, and is kept from then on, as `useAutosave` keeps it. */
    editor(key: (typeof KEYS)[number]) {
      const editor = editors.get(key) ?? new tab.Autosave(FIELDS[key], stored(key))
      editors.set(key, editor)
      return editor
    },
    hearFrames: () => editors.forEach((editor, key) => editor.receive(stored(key))),
    shown: () => Array.from(editors, ([key, { state }]) => ({ key, ...state })),
  }
}

test.each(SEEDS)('the server ends with exactly what the person did: seed %i', { timeout: 60_000 }, async (seed) => {
  vi.useFakeTimers()
  const random = seeded(seed)
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item
  const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds)
  const browser = new FakeBrowser()
  const { server } = browser
  const LINES: Fate[][] = [['answered'], ['request lost'], ['answer lost'], ['answered', 'request lost', 'answer lost']]
  let line = pick(LINES)
  browser.fate = () => pick(line)
  browser.delay = () => pick([1, 20, 300, 900])
  server.refuse = (_, { text }) => (String(text).startsWith('forbidden') ? 'NOT_ALLOWED' : undefined)

  const pages = [await openPage(browser), await openPage(browser)]
  const did = {
    moves: [] as object[],
    refused: [] as string[],
    texts: { a: '', b: '', 0: '' },
    formWords: [] as string[],
  }
  const toldOf: string[] = []
  let words = 0
  const word = () => `w${++words}.`

  type Page = (typeof pages)[number]
  function type(page: Page) {
    const key = pick(KEYS)
    const editor = page.editor(key)
    editor.setFocused(true)
    expect(editor.state, `what field ${key} shows`).toMatchObject({ text: did.texts[key] })
    did.texts[key] = random() < 0.2 ? did.texts[key].slice(0, -3) : did.texts[key] + word()
    editor.type(did.texts[key])
    if (random() < 0.3) editor.setFocused(false)
  }
  function chat({ tab }: Page) {
    // The same words twice are two lines.
    const input = { text: pick(['ha', word()]), seatIds: [pick(['gm', 'ada'])] }
    did.moves.push({ name: 'whisper', input: { ...WHERE, ...input } })
    void tab.sendMove('whisper', input, WHERE, { repeats: true })
  }
  function sayWhatIsRefused({ tab }: Page) {
    const text = `forbidden ${word()}`
    did.refused.push(text)
    void tab.sendMove('say', { text }).then((answer) => !answer.ok && toldOf.push(text))
  }
  function pressImpatiently(page: Page) {
    const input = { characterId: word(), reason: 'SPOTTED_A_GAP' } as const
    did.moves.push({ name: 'awardHeroPoint', input: { ...WHERE, ...input } })
    for (const { tab } of [page, pick(pages)]) void tab.sendMove('awardHeroPoint', input)
  }
  function typeInForm({ tab }: Page) {
    did.formWords.push(word())
    tab.remember(FORM, (tab.recall<string>(FORM) ?? '') + did.formWords.at(-1))
  }
  function submitForm({ tab }: Page) {
    const text = tab.recall<string>(FORM)
    // Its button is pending for as long as its move is in the outbox.
    if (!text || tab.outbox().some(({ name }) => name === 'addAspect')) return
    const input = { holderId: 'pc', text }
    did.moves.push({ name: 'addAspect', input: { ...WHERE, ...input } })
    void tab.sendMove('addAspect', input).then(({ ok }) => ok && tab.finishDraft({ key: FORM, value: text, blank: '' }))
  }
  async function reload(page: Page) {
    page.tab.close()
    pages[pages.indexOf(page)] = await openPage(browser)
  }
  const changeLine = () => void (line = pick(LINES))
  const hearFrames = (page: Page) => page.hearFrames()
  const everyday = [type, type, type, chat, pressImpatiently, typeInForm, submitForm, changeLine, hearFrames]

  for (let step = 0; step < STEPS; step++) {
    await (random() < 0.08 ? pick([reload, sayWhatIsRefused]) : pick(everyday))(pick(pages))
    await pass(pick([1, 1, 30, 400, 2500]))
  }
  line = ['answered']
  await pass(120_000)

  expect(server.moves).toEqual(did.moves)
  expect(Object.fromEntries(KEYS.map((key) => [key, server.text(key).text]))).toEqual(did.texts)
  const { tab } = pick(pages)
  const aspects = server.moves.flatMap(({ name, input }) => (name === 'addAspect' ? [input.text] : []))
  expect([...aspects, tab.recall(FORM)].join('')).toBe(did.formWords.join(''))
  // Each refusal was told to the one who waited for it, or else is kept to be shown.
  expect(tab.outbox().filter(tab.isWaiting)).toEqual([])
  expect([...toldOf, ...tab.outbox().map(({ input }) => input.text)].sort()).toEqual(did.refused.sort())
  for (const page of pages) {
    page.hearFrames()
    for (const { key, ...state } of page.shown())
      expect(state).toEqual({ text: server.text(key).text, status: 'saved' })
    page.tab.close()
  }
})
