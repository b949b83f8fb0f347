// @vitest-environment jsdom
import { act, renderHook } from '@testing-library/react'
import { beforeEach, expect, test } from 'vitest'

import { remember } from '~/ui/storage'

import { typedDrafts } from './drafts'
import { useDraft } from './useDraft'

beforeEach(() => localStorage.clear())

test.each<[string, unknown, unknown, unknown, unknown]>([
  ['nothing more', '', 'Postman', 'Postman', ''],
  ['the next, after it', '', 'Postman', 'Postman Owes the', 'Owes the'],
  ['the next, in its place', '', 'Postman', 'Owes the', 'Owes the'],
  [
    'in one of three boxes',
    { a: '', b: '', n: 1 },
    { a: 'One', b: 'Two', n: 2 },
    { a: 'Next', b: 'Two', n: 2 },
    { a: 'Next', b: '', n: 2 },
  ],
  [
    'more of a rewording',
    null,
    { text: 'New', was: 'Old' },
    { text: 'Newer', was: 'Old' },
    { text: 'Newer', was: 'New' },
  ],
  ['more of an edit', {}, { text: 'Whole' }, { text: 'Whole text' }, { text: 'Whole text' }],
])('a late answer clears what was sent, and keeps what was typed since: %s', (_, blank, sent, typed, left) => {
  const { result } = renderHook(() => useDraft('form', blank))
  act(() => result.current[1](sent))
  const clear = result.current[2]
  act(() => result.current[1](typed))
  act(clear)
  expect(result.current[0]).toEqual(left)
})

test('only typed words count as work that signing out would lose', () => {
  const drafts = {
    chat: 'Half a thou',
    whisper: ['abcdefghijklmnop'],
    'creation:pc': 'story',
    'scene:name': { text: 'Night market', was: 'Market' },
    webhookKind: 'GENERIC',
  }
  for (const [name, value] of Object.entries(drafts)) remember(`draft:me:${name}`, value)
  expect(typedDrafts().sort()).toEqual(['Half a thou', 'Night market'])
})
