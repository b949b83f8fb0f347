// @vitest-environment jsdom
import { act, cleanup, renderHook } from '@testing-library/react'
import { afterEach, expect, test } from 'vitest'

import { emptyTable, useLiveTable } from '~/table/live/store'
import { remember } from '~/ui/storage'

import { useCardForm } from './useCardForm'

const BLANK = { reversed: false, narration: '' }
const open = (cardKey: string) => renderHook(() => useCardForm('compel', cardKey, BLANK)).result

afterEach(cleanup)

test('a released draft, which names no card, opens and then belongs to the card that it was continued with', () => {
  useLiveTable.setState(emptyTable('campaign', 'seat'))
  remember('draft:seat:compel', { reversed: true, narration: 'the ferry' })
  const form = open('rock-home')
  expect(form.current.values).toMatchObject({ reversed: true, narration: 'the ferry' })

  act(() => form.current.set({ narration: 'the ferry waits' }))
  expect(open('rock-home').current.values).toMatchObject({ reversed: true, narration: 'the ferry waits' })
  const other = open('paper-home')
  expect(other.current.values).toEqual(BLANK)
  act(() => other.current.set({ narration: 'it rains' }))
  expect(other.current.values).toMatchObject({ reversed: false, narration: 'it rains' })
})
