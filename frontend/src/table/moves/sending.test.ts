import { beforeEach, expect, test, vi } from 'vitest'

import { recall, remember } from '~/ui/storage'

import { keep, unansweredOf, WORTH_SENDING_MS } from './outbox'
import { deliver, resendUnanswered } from './sending'

vi.mock('~/ui/toast')

const WHISPER = { asSeatId: 'me', text: 'Psst', seatIds: ['you'] }
let requestIds: string[]
let answers: (() => Response)[]

beforeEach(() => {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  })
  requestIds = []
  answers = []
  vi.useFakeTimers()
  vi.stubGlobal('localStorage', items)
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' })
  vi.stubGlobal('document', { cookie: '' })
  vi.stubGlobal('fetch', async (_url: string, { body }: { body: string }) => {
    requestIds.push(JSON.parse(body).variables.input.requestId)
    return answers.shift()?.() ?? Response.json({ data: { move: { errors: [] } } })
  })
})

test('a move outlasts minutes without a proxy or a database, under one request id', async () => {
  const noDatabase = () => Response.json({ errors: [{ message: '', extensions: { code: 'UNAVAILABLE' } }] })
  answers = [...Array(60).fill(() => new Response('', { status: 502 })), noDatabase]
  const answer = deliver(keep('whisper', WHISPER))
  await vi.advanceTimersByTimeAsync(5 * 60_000)
  expect(await answer).toMatchObject({ ok: true })
  expect([requestIds.length, new Set(requestIds).size]).toEqual([62, 1])
  expect(unansweredOf('me')).toEqual([])
})

test('a whisper too old to send goes back to its field, still a whisper', async () => {
  keep('whisper', WHISPER)
  remember('draft:me:chat', 'Typed since')
  vi.advanceTimersByTime(WORTH_SENDING_MS + 1000)
  await resendUnanswered('me')
  expect(requestIds).toEqual([])
  expect([recall('draft:me:chat'), recall('draft:me:whisper')]).toEqual(['Typed since\nPsst', ['you']])
  expect(unansweredOf('me')).toEqual([])
})
