// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import { FakeBrowser, type Tab, WHERE } from '../testing/FakeBrowser'

const AWARD = { characterId: 'pc', reason: 'SPOTTED_A_GAP' } as const

let browser: FakeBrowser
let tab: Tab

const pass = (milliseconds = 10_000) => vi.advanceTimersByTimeAsync(milliseconds)
const made = () => browser.server.moves.map(({ name }) => name)
const leave = (key: string, value: unknown) => localStorage.setItem(`ndt:draft:me:${key}`, JSON.stringify(value))

async function reload() {
  tab.close()
  tab = await browser.openTab()
}

beforeEach(async () => {
  vi.useFakeTimers()
  browser = new FakeBrowser()
  tab = await browser.openTab()
})
afterEach(() => {
  vi.restoreAllMocks()
  tab.close()
})

test('a move goes over the socket, and over HTTP under the same id only if that gives no answer', async () => {
  void tab.sendMove('say', { text: 'One' })
  await pass()
  browser.fate = (by) => (by === 'socket' ? 'answer lost' : 'answered')
  const answer = tab.sendMove('say', { text: 'Two' })
  await pass()
  expect(await answer).toEqual({ ok: true, data: { id: 'subject' } })
  const [first, second, third] = browser.tries.map((each) => each.split(' '))
  expect([browser.tries.length, first?.[0], second?.[0], third]).toEqual([3, 'socket', 'socket', ['http', second?.[1]]])
  expect(made()).toEqual(['say', 'say'])
})

test.each(['UNAVAILABLE', 'RATE_LIMITED'])('a move outlasts minutes of %s, under one request id', async (code) => {
  browser.server.refuse = () => code
  const answer = tab.sendMove('say', { text: 'Still here' })
  await pass(5 * 60_000)
  expect(tab.useIsStalled.getState()).toBe(true)
  browser.server.refuse = () => undefined
  await pass()
  expect(await answer).toMatchObject({ ok: true })
  expect(new Set(browser.tries.map((each) => each.split(' ')[1])).size).toBe(1)
  expect([made(), tab.outbox(), tab.useIsStalled.getState()]).toEqual([['say'], [], false])
})

test('a second press during a cut counts once, and both presses get the answer', async () => {
  browser.fate = () => 'request lost'
  const answers = [tab.sendMove('awardHeroPoint', AWARD), tab.sendMove('awardHeroPoint', AWARD)]
  await pass()
  browser.fate = () => 'answered'
  await pass()
  expect(await Promise.all(answers)).toMatchObject([{ ok: true }, { ok: true }])
  expect(made()).toEqual(['awardHeroPoint'])
})

test('a switch that is turned on, off and on again during a cut ends on', async () => {
  for (const enabled of [true, false, true]) void tab.sendMove('setOption', { key: 'any', enabled })
  await pass()
  expect(browser.server.moves.map(({ input }) => input.enabled)).toEqual([true, false, true])
})

test('of a token’s moves during a cut the last outlives a reload, and those overtaken are not sent', async () => {
  browser.fate = () => 'request lost'
  for (const x of [1, 2, 3]) {
    void tab.sendMove('moveToken', { tokenId: 't', x, y: 0 }, WHERE, { replaces: { tokenId: 't' } })
    await pass(1000)
  }
  browser.fate = () => 'answered'
  await reload()
  await pass()
  expect(browser.server.moves.map(({ input }) => input.x)).toEqual([1, 3])
})

test('an overdue move is kept and not sent, and counts once when it is sent again', async () => {
  browser.fate = () => 'answer lost'
  const answer = tab.sendMove('awardHeroPoint', AWARD)
  await pass(tab.WORTH_SENDING_MS + 10_000)
  expect(await answer).toMatchObject({ ok: false, error: { code: 'UNREACHABLE' } })
  browser.fate = () => 'answered'
  await reload()
  await pass()
  expect(tab.outbox()).toMatchObject([{ name: 'awardHeroPoint', refusal: { code: 'UNREACHABLE' } }])
  tab.outbox().forEach(tab.sendAgain)
  await pass()
  expect([made(), tab.outbox()]).toEqual([['awardHeroPoint'], []])
})

test('a move that is refused after a reload is kept with its reason, and holds up nothing', async () => {
  void tab.sendMove('prepareScene', { name: 'The night market' })
  void tab.sendMove('say', { text: 'Next' })
  browser.server.refuse = (name) => (name === 'prepareScene' ? 'GM_ONLY' : undefined)
  await reload()
  await pass()
  expect(made()).toEqual(['say'])
  expect(tab.outbox()).toMatchObject([{ input: { name: 'The night market' }, refusal: { code: 'GM_ONLY' } }])
})

test('moves are sent in a browser that stores nothing', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  const answer = tab.sendMove('say', { text: 'Anyway' })
  await pass()
  expect([await answer, made(), tab.outbox()]).toMatchObject([{ ok: true }, ['say'], []])
})

test('the moves and texts that the first release left in the browser are sent', async () => {
  const { server } = browser
  function leaveMove(requestId: string, name: string, input: object, drafts: object[] = [], age = 0) {
    leave(`move:${requestId}`, { name, input: { requestId, ...WHERE, ...input }, madeAt: Date.now() - age, drafts })
  }
  leave('scene', 'The night market')
  leaveMove(
    'a',
    'prepareScene',
    { name: 'The night market' },
    [{ key: 'draft:me:scene', value: 'The night market' }],
    9,
  )
  leaveMove('b', 'whisper', { text: 'Psst', seatIds: ['you'] })
  leaveMove('old', 'whisper', { text: 'Last week', seatIds: ['you'] }, [], 7 * 24 * 3600_000)
  // A save in flight, with more typed since.
  leaveMove('c', 'writeNote', { noteId: 'n', text: 'Before', revision: 1 })
  leave('text:note:n', { text: 'Before and after', revision: 1, sent: 'Before' })
  // A save that arrived, whose move was given up on.
  server.texts.set('notes', { text: 'Owes', revision: 2 })
  leave('text:pc:notes', { text: 'Owes the clerk', revision: 1, sent: 'Owes' })
  leave('trope:pc:3', 'Forger')
  leave('trope:pc:3:was', '')
  leave('chat', 'Half a thou')

  await reload()
  await pass()
  expect(made()).toEqual(['prepareScene', 'whisper'])
  expect(['n', 'notes', '3'].map((key) => server.text(key).text)).toEqual([
    'Before and after',
    'Owes the clerk',
    'Forger',
  ])
  expect(tab.outbox()).toMatchObject([
    { input: { text: 'Last week', seatIds: ['you'] }, refusal: { code: 'UNREACHABLE' } },
  ])
  expect(tab.keysUnder('draft:')).toEqual(['draft:me:chat'])
})
