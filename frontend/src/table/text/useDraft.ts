import { useCallback, useEffect, useSyncExternalStore } from 'react'

import { recall, remember, watchStorage } from '~/ui/storage'

import { useLiveTable } from '../live/store'
import { draftKey, finishDraft, openDraft } from './drafts'

/**
 * `useState` that outlives a closed dialog and a reload, for this seat, and is the same in every tab. Clear it once
 * the move is made: `clear` takes away the value of the render that it came from, and keeps what was typed since.
 */
export function useDraft<Value>(name: string, initial: Value) {
  const key = draftKey(
    useLiveTable((table) => table.seatId),
    name,
  )
  const watch = useCallback((listener: () => void) => watchStorage(key, listener), [key])
  const stored = useSyncExternalStore(watch, () => recall<Value>(key))
  useEffect(() => openDraft(key, initial))

  const set = (value: Value) => remember(key, value === initial ? undefined : value)
  const clear = () => finishDraft({ key, value: stored, blank: initial })
  return [stored === undefined ? initial : stored, set, clear] as const
}
