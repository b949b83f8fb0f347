// For tests under jsdom: tabs that share one localStorage, each with its own copy of the app, on a line that can fail.
// The first import compiles the app before any test's time limit begins to run.
import '../moves/MoveButton'

import { vi } from 'vitest'

import type * as Http from '~/api/http'
import type * as Storage from '~/ui/storage'

import { FakeServer } from './FakeServer'

export const WHERE = { campaignId: 'campaign', asSeatId: 'me' }

export type Fate = 'answered' | 'request lost' | 'answer lost'

export class FakeBrowser {
  server = new FakeServer()
  /** Each try that was made, as "socket ID" or "http ID". */
  tries: string[] = []
  fate: (by: 'socket' | 'http') => Fate = () => 'answered'
  delay: () => number = () => 50

  constructor() {
    localStorage.clear()
    vi.clearAllTimers()
  }

  /** Modules that are imported after this belong to the new tab. */
  async openTab() {
    let isOpen = true
    const wait = () => new Promise((resolve) => setTimeout(resolve, this.delay()))
    const ask = (by: 'socket' | 'http') => async (query: string, variables: { input: Record<string, unknown> }) => {
      // A closed tab sends nothing and hears nothing, though what it has sent may still arrive.
      const whileOpen = () => isOpen || new Promise(() => undefined)
      await whileOpen()
      const [fate, input] = [this.fate(by), structuredClone(variables.input)]
      this.tries.push(`${by} ${input.requestId}`)
      await wait()
      const data = fate !== 'request lost' && this.server.answer(query, input)
      await wait()
      await whileOpen()
      return fate === 'answered' ? { ok: true, data } : undefined
    }

    vi.resetModules()
    const listeners = vi.spyOn(globalThis, 'addEventListener')
    const storage = await vi.importActual<typeof Storage>('~/ui/storage')
    const added = [...listeners.mock.calls]
    listeners.mockRestore()
    function remember(key: string, value: unknown) {
      if (!isOpen) return
      storage.remember(key, value)
      setTimeout(() => dispatchEvent(new StorageEvent('storage', { key: `ndt:${key}` })))
    }
    const http = await vi.importActual<typeof Http>('~/api/http')
    vi.doMock('~/ui/storage', () => ({ ...storage, remember }))
    vi.doMock('~/api/http', () => ({ ...http, askOverHttp: ask('http') }))
    vi.doMock('~/api/socket', () => ({ askOverSocket: ask('socket') }))

    const store = await import('../live/store')
    store.useLiveTable.setState(store.emptyTable(WHERE.campaignId, WHERE.asSeatId), true)
    const app = {
      ...store,
      ...(await import('../moves/outbox')),
      ...(await import('../moves/sending')),
      ...(await import('../moves/released')),
      ...(await import('../moves/makeMove')),
      ...(await import('../text/Autosave')),
      ...(await import('../text/drafts')),
      ...storage,
      remember,
    }
    app.adoptReleasedText(WHERE.campaignId, WHERE.asSeatId)
    app.startSending()
    function close() {
      isOpen = false
      for (const [type, listener] of added) removeEventListener(type, listener)
    }
    return { ...app, close }
  }
}

export type Tab = Awaited<ReturnType<FakeBrowser['openTab']>>

export const noteField = (noteId: string) => ({
  id: `me:note:${noteId}`,
  name: 'writeNote',
  input: { ...WHERE, noteId },
})

export const tropeField = (position: number) => ({
  id: `me:trope:pc:${position}`,
  name: 'writeTrope',
  input: { ...WHERE, characterId: 'pc', position },
})
