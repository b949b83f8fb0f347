import { expect, test, vi } from 'vitest'

import type { Operation } from './http'

/** A server that shakes hands, and answers pings only while `answers` is set. */
class Line {
  static OPEN = 1
  static CLOSED = 3
  static CLOSING = 2
  static CONNECTING = 0
  static opened: Line[] = []
  static answers = true
  readyState = Line.OPEN
  subscriptions = 0
  onopen?: () => void
  onmessage?: (event: { data: string }) => void

  constructor() {
    Line.opened.push(this)
    setTimeout(() => this.onopen?.())
  }

  send(data: string) {
    const { type } = JSON.parse(data) as { type: string }
    if (type === 'subscribe') this.subscriptions++
    const reply = { connection_init: 'connection_ack', ping: Line.answers && 'pong' }[type]
    if (reply) setTimeout(() => this.onmessage?.({ data: JSON.stringify({ type: reply }) }))
  }

  close() {
    this.readyState = Line.CLOSED
  }
}

test('a line that goes silent is reported within five seconds, and then replaced', async () => {
  vi.useFakeTimers()
  vi.stubGlobal('WebSocket', Line)
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' })
  const { subscribe, useIsReachable } = await import('./socket')
  subscribe('subscription { a }' as Operation<unknown, Record<string, never>>, {}, { onData: vi.fn() })
  await vi.advanceTimersByTimeAsync(30_000)
  expect([useIsReachable.getState(), Line.opened.length]).toEqual([true, 1])

  Line.answers = false
  await vi.advanceTimersByTimeAsync(5000)
  expect(useIsReachable.getState()).toBe(false)

  Line.answers = true
  await vi.advanceTimersByTimeAsync(15_000)
  expect(useIsReachable.getState()).toBe(true)
  expect(Line.opened.map((line) => line.subscriptions)).toEqual([1, 1])
})
