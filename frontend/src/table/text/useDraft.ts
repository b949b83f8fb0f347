import { useState } from 'react'

import { recall } from '~/ui/storage'

import { useLiveTable } from '../live/store'
import { draftKey, storeDraft } from './drafts'

/** `useState` that outlives a closed dialog and a reload, for this seat. Clear it once the move is made. */
export function useDraft<Value>(name: string, initial: Value) {
  const key = draftKey(
    useLiveTable((table) => table.seatId),
    name,
  )
  const [held, setHeld] = useState(() => ({ key, value: recall<Value>(key) }))
  if (held.key !== key) setHeld({ key, value: recall<Value>(key) })

  function set(value: Value | undefined) {
    storeDraft(key, value === initial ? undefined : value)
    setHeld({ key, value })
  }
  return [held.value === undefined ? initial : held.value, (value: Value) => set(value), () => set(undefined)] as const
}
