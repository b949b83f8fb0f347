import { afterEach, expect, test, vi } from 'vitest'

const HOME = 'https://ndt.invalid/play/'
const TABLE = `${HOME}#/table/here/seat`

afterEach(() => void vi.unstubAllGlobals())

async function startWorker(tabUrls: string[] = []) {
  const listeners: Record<string, (event: object) => void> = {}
  const tabs = tabUrls.map((url) => ({ url, focus: vi.fn(), navigate: vi.fn() }))
  const [showNotification, openWindow] = [vi.fn(), vi.fn()]
  vi.stubGlobal('registration', { scope: HOME, showNotification })
  vi.stubGlobal('clients', { matchAll: async () => tabs, openWindow })
  vi.stubGlobal('addEventListener', (type: string, listener: (event: object) => void) => (listeners[type] = listener))
  vi.resetModules()
  await import('./worker')
  const fire = (type: string, event: object) => new Promise((waitUntil) => listeners[type]?.({ ...event, waitUntil }))
  const press = () => fire('notificationclick', { notification: { data: TABLE, close: vi.fn() } })
  return { tabs, showNotification, openWindow, fire, press }
}

test.each([null, { json: () => JSON.parse('not JSON') }])('a push that cannot be read still shows', async (data) => {
  const { fire, showNotification } = await startWorker()
  await fire('push', { data })
  expect(showNotification).toHaveBeenCalledWith('NDT', expect.objectContaining({ data: HOME }))
})

test('a press goes to the tab that has that table', async () => {
  const { press, tabs, openWindow } = await startWorker([HOME, `${HOME}#/table/here`])
  await press()
  expect(tabs.map(({ navigate }) => navigate.mock.calls)).toEqual([[], [[TABLE]]])
  expect([tabs[1]?.focus.mock.calls.length, openWindow.mock.calls]).toEqual([1, []])
})

test('a press leaves other tables and other pages alone, and opens a window', async () => {
  const { press, openWindow } = await startWorker([`${HOME}#/table/elsewhere`, `${HOME}admin/`])
  await press()
  expect(openWindow.mock.calls).toEqual([[TABLE]])
})
