// @vitest-environment jsdom
import { act, renderHook } from '@testing-library/react'
import { expect, test } from 'vitest'

import type { LogEntry } from '~/table/live/entities'
import { emptyTable, useLiveTable } from '~/table/live/store'

import { noteTokenMove, useLastDeed } from './lastDeed'

const entry = (kind: string, moveId: string, actorId = 'me', undoableBy: string | null = null) =>
  ({ id: `${kind} ${moveId}`, moveId, actor: { id: actorId }, event: { kind }, undoableBy }) as LogEntry
const add = (...entries: LogEntry[]) => act(() => useLiveTable.setState(({ log }) => ({ log: [...log, ...entries] })))

test('the last deed is read from the log, past its own effects, talk and what others did', () => {
  const bruise = entry('Bruised', '1', 'me', 'GM')
  const log = [bruise, entry('KnockedOut', '1'), entry('Said', '2'), entry('Bruised', '3', 'another', 'GM')]
  useLiveTable.setState({ ...emptyTable('campaign', 'me'), log }, true)
  const { result } = renderHook(useLastDeed)
  expect(result.current).toEqual({ entry: bruise })

  act(() => noteTokenMove(['token']))
  expect(result.current).toEqual({ tokenIds: ['token'] })
  add(entry('DieThrown', '4'))
  expect(result.current).toEqual({})
})
