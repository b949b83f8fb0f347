// @vitest-environment jsdom
import { act, renderHook } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'

import type { LogEntry } from './entities'

const entries = (...numbers: number[]) =>
  numbers.map((number) => ({ id: `${number}`, createdAt: new Date(number * 1000).toISOString() }) as LogEntry)
const idsOf = (log: LogEntry[]) => log.map(({ id }) => Number(id))

/** The modules as a page that has just loaded has them, with its snapshot. */
async function loadPage(...snapshot: number[]) {
  vi.resetModules()
  const { applyFrame, emptyTable, useLiveTable } = await import('./store')
  const receive = (reset: boolean, ...numbers: number[]) =>
    useLiveTable.setState((table) =>
      applyFrame(table, { reset, upserts: [], removedIds: [], log: entries(...numbers) }),
    )
  useLiveTable.setState(emptyTable('campaign', 'me'), true)
  receive(true, ...snapshot)
  return { receive, ...(await import('./unseen')) }
}

beforeEach(() => sessionStorage.clear())

test('a notice is given once for each entry, whether it came live, during a cut or during a reload', async () => {
  const told: LogEntry[] = []
  const page = await loadPage(1, 2)
  page.onUnseenEntry('notices', (entry) => told.push(entry))
  page.receive(false, 3)
  page.receive(true, 2, 3, 4)
  page.receive(true, 7, 8)
  ;(await loadPage(7, 8, 9)).onUnseenEntry('notices', (entry) => told.push(entry))
  expect(idsOf(told)).toEqual([3, 4, 7, 8, 9])
})

test('unread entries stay unread through a reload, until they are seen', async () => {
  const first = await loadPage(1)
  renderHook(() => first.useUnseenEntries('log', false)).unmount()

  const page = await loadPage(1, 2, 3)
  const { result, rerender } = renderHook((isSeeing) => page.useUnseenEntries('log', isSeeing), { initialProps: false })
  expect(idsOf(result.current)).toEqual([2, 3])
  rerender(true)
  rerender(false)
  act(() => page.receive(false, 4))
  expect(idsOf(result.current)).toEqual([4])
})
