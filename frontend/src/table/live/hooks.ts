// Reading the live table. A component renders again only when what it selected changes.
import { use } from 'react'
import { useShallow } from 'zustand/react/shallow'

import type { Operation } from '~/api/http'
import { useQuery } from '~/api/useQuery'

import { type AnyEntity, type Entity, type EntityType, isA, type Seat } from './entities'
import { WithLookedUp } from './lookUp'
import { type LiveTable, useLiveTable } from './store'

const NONE: never[] = []

/** Outside a component, leave `table` out. */
export function entitiesOf<Type extends EntityType>(type: Type, table: LiveTable = useLiveTable.getState()) {
  return (table.byType[type] ?? NONE) as readonly Entity<Type>[]
}

/** The GM's view also holds the secret characters on a map that is being prepared, for their tokens. */
const isForALaterMap = (entity: AnyEntity) => isA(entity, 'Character') && entity.secret && !entity.onStage

/** Those that are in play. Inside `WithLookedUp`, also those that were looked up. */
export function useEntities<Type extends EntityType>(type: Type, where?: (entity: Entity<Type>) => unknown) {
  const isAll = use(WithLookedUp)
  return useLiveTable(
    useShallow((table) => {
      const all = entitiesOf(type, table)
      const isFiltered = !isAll && (table.onlyLookedUp.size > 0 || type === 'Character')
      const listed = isFiltered ? all.filter((it) => !table.onlyLookedUp.has(it.id) && !isForALaterMap(it)) : all
      return where ? listed.filter(where) : listed
    }),
  )
}

/** By id, or the first that matches. */
export function useEntity<Type extends EntityType>(
  type: Type,
  which: string | null | undefined | ((entity: Entity<Type>) => unknown),
): Entity<Type> | undefined {
  return useLiveTable((table) => {
    if (typeof which === 'function') return entitiesOf(type, table).find(which)
    const entity = table.entities.get(which ?? '')
    return isA(entity, type) ? entity : undefined
  })
}

export function useAnyEntity(id: string | null | undefined) {
  return useLiveTable((table) => table.entities.get(id ?? ''))
}

// Nothing at the table is rendered before a snapshot, and every snapshot holds the table and the viewer's seat.
export const useTable = () => useLiveTable((table) => table.entities.get(table.campaignId) as Entity<'Table'>)
export const useMySeat = () => useLiveTable((table) => table.entities.get(table.seatId) as Seat)

export const useIsGm = () => useMySeat().role === 'GM'

/** Whether it is the GM who looks, through this seat's eyes. */
export const useIsPreview = () => useLiveTable((table) => table.asSeatId !== table.seatId)

export const useSceneInPlay = () => useEntity('Scene', (scene) => scene.inPlay)

/** The characters that this seat plays, bar the retired. For the GM, those with no seat. */
export function useMyCharacters() {
  const seat = useMySeat()
  const seatId = seat.role === 'GM' ? null : seat.id
  return useEntities('Character', (character) => character.seatId === seatId && character.presence !== 'RETIRED')
}

export function useOption(key: string) {
  return useTable().options.some((option) => option.key === key && option.enabled)
}

/** `useQuery` for an operation that takes `$campaignId` and `$asSeatId`. It fetches again after a reconnection. */
export function useTableQuery<Data, Variables extends { campaignId: string; asSeatId?: string | null }>(
  query: Operation<Data, Variables>,
  variables: Omit<Variables, 'campaignId' | 'asSeatId'> | null,
  revision?: string | number | null,
) {
  const [campaignId, asSeatId, snapshots] = useLiveTable(
    useShallow((table) => [table.campaignId, table.asSeatId, table.snapshots] as const),
  )
  return useQuery(query, variables && ({ ...variables, campaignId, asSeatId } as Variables), `${snapshots}:${revision}`)
}
