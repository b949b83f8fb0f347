import { useMemo, useState } from 'react'

import type { AnyEntity, EntityType } from '../live/entities'
import { useEntity } from '../live/hooks'

/** `value`, or the last one that was defined. The value must keep its identity between renders. */
export function useLastSeen<Value>(value: Value | undefined) {
  const [last, setLast] = useState(value)
  if (value !== undefined && value !== last) setLast(value)
  return value ?? last
}

/** An entity that a form is about. Once it has left the table it stays as it was last seen, and offers no moves. */
export function useKept<Kept extends Pick<AnyEntity, 'moves'>>(live: Kept | undefined) {
  const last = useLastSeen(live)
  return useMemo<(Kept & { isGone?: true }) | undefined>(
    () => live ?? (last && { ...last, moves: [], isGone: true }),
    [live, last],
  )
}

/** `useEntity` for a form. It is undefined only if the entity was gone before the form opened, as after a reload. */
export function useSubject<Type extends EntityType>(type: Type, which: Parameters<typeof useEntity<Type>>[1]) {
  return useKept(useEntity(type, which))
}
