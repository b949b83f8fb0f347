// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, renderHook, screen } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

import { FakeBrowser, type Tab } from '../testing/FakeBrowser'

let browser: FakeBrowser
let tab: Tab

const pass = () => act(() => vi.advanceTimersByTimeAsync(10_000))

async function reconnect() {
  browser.fate = () => 'answered'
  await pass()
}

beforeEach(async () => {
  vi.useFakeTimers()
  browser = new FakeBrowser()
  browser.fate = () => 'request lost'
  tab = await browser.openTab()
})
afterEach(() => {
  cleanup()
  tab.close()
})

test('a button whose move is on its way is pending, also once it is drawn anew', async () => {
  const { MoveButton } = await import('./MoveButton')
  const on = { __typename: 'Health', id: 'health', moves: [{ name: 'addInjurySlot', refusal: null }] }
  const buttons = ['Wren', 'Eel'].map((name) => (
    <MoveButton key={name} on={on} move="addInjurySlot" input={{ characterId: name }}>
      {name}
    </MoveButton>
  ))
  const pending = () => screen.getAllByRole('button').map((button) => 'pending' in button.dataset)
  render(buttons)
  fireEvent.click(screen.getByText('Wren'))
  await pass()
  cleanup()
  render(buttons)
  expect(pending()).toEqual([true, false])
  fireEvent.click(screen.getByText('Wren'))
  await reconnect()
  expect([pending(), browser.server.moves.length]).toEqual([[false, false], 1])
})

test('a form that is opened again is pending until the move that it sent is answered', async () => {
  const { useDraft } = await import('../text/useDraft')
  const useSceneForm = () => ({ draft: useDraft('scene', ''), move: tab.useMove('prepareScene') })
  const first = renderHook(useSceneForm)
  act(() => first.result.current.draft[1]('The night market'))
  const { draft, move } = first.result.current
  act(() => void move.run({ name: draft[0] }).then(draft[2]))
  first.unmount()
  const { result } = renderHook(useSceneForm)
  expect([result.current.draft[0], result.current.move.isPending]).toEqual(['The night market', true])
  await reconnect()
  expect([result.current.draft[0], result.current.move.isPending]).toEqual(['', false])
})

test('a stepper can read the newest value that is on its way', async () => {
  const { usePendingInputs } = await import('./pending')
  const { result } = renderHook(() => usePendingInputs('setSleeveSize', { characterId: 'pc' }))
  const presses = [
    ['pc', 4],
    ['pc', 5],
    ['other', 9],
  ] as const
  act(() => presses.forEach(([characterId, size]) => void tab.sendMove('setSleeveSize', { characterId, size })))
  expect(result.current.map(({ size }) => size)).toEqual([5, 4])
  await reconnect()
  expect(result.current).toEqual([])
})
