// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'

import { FakeBrowser } from '~/table/testing/FakeBrowser'

const pass = () => act(() => vi.advanceTimersByTimeAsync(10_000))

test('an Attribute shows the newest number that is on its way', async () => {
  vi.useFakeTimers()
  const browser = new FakeBrowser()
  browser.fate = () => 'request lost'
  const tab = await browser.openTab()
  onTestFinished(() => {
    cleanup()
    tab.close()
  })
  const { AttributeChoices } = await import('./AttributeChoices')
  const sheet = { characterId: 'pc', moves: [], attributeScores: [{ suit: 'ROCK', score: 1 }] }
  render(<AttributeChoices sheet={sheet as never} />)
  const shown = () => [
    screen.getByRole('radio', { checked: true }),
    screen.getByRole('group').getAttribute('aria-busy'),
  ]
  for (const name of ['4', '5']) fireEvent.click(screen.getByRole('radio', { name }))
  await pass()
  expect(shown()).toEqual([screen.getByRole('radio', { name: '5' }), 'true'])
  browser.fate = () => 'answered'
  await pass()
  expect([shown()[1], browser.server.moves.length]).toEqual(['false', 2])
})
