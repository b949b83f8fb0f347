import type { RoundFieldsFragment } from '~/api/generated/features/rounds/rounds'
import type { Entity } from '~/table/live/entities'
import { entitiesOf, useEntity } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

declare module '~/table/live/entities' {
  interface EntityFields {
    Round: RoundFieldsFragment
  }
}

export type Round = Entity<'Round'>
export type Turn = 'acted' | 'next'

/** There is one only while the GM counts rounds. */
export const useRound = () => useEntity('Round', () => true)

/** Where a character stands in the round. Someone who is pointed at again after acting is next. */
export function useTurn(characterId: string) {
  return useLiveTable((table): Turn | undefined => {
    const [round] = entitiesOf('Round', table)
    return round?.nextId === characterId ? 'next' : round?.actedIds.includes(characterId) ? 'acted' : undefined
  })
}
