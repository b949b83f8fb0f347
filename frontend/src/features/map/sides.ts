import { useState } from 'react'

import { usePlugins } from '~/table/game'
import { entitiesOf, useEntities } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

import type { GameMap } from './entities'

/** The tokens of the players' characters on a map, and those of the GM's that are clear of the fog. */
export function useSides(map: GameMap) {
  const tokens = useEntities('MapToken', (token) => token.mapId === map.id && token.standsForId && !token.underFog)
  const partyIds = new Set(useEntities('Character', ({ seatId }) => seatId).map(({ id }) => id))
  return {
    party: tokens.filter(({ standsForId }) => partyIds.has(standsForId ?? '')),
    foes: tokens.filter(({ standsForId }) => !partyIds.has(standsForId ?? '')),
  }
}

/** The characters' tokens that the whole table sees. */
export const fightersOn = (mapId: string) =>
  entitiesOf('MapToken').filter(
    (token) => token.mapId === mapId && token.standsForId && !token.secret && !token.underFog,
  )

/** Whether the game has seen a fight on this map. It stays true through a lull, so that the layout changes only once. */
export function useHasFight(map: GameMap) {
  const isFight = usePlugins((plugins) => plugins.game?.token?.isFight)
  const { party, foes } = useSides(map)
  const foeIds = foes.flatMap(({ standsForId }) => standsForId ?? [])
  const isOn = useLiveTable(
    (table) => !map.secret && party.length > 0 && foeIds.length > 0 && !!isFight?.(foeIds, table),
  )
  const [wasOn, setWasOn] = useState(isOn)
  if (isOn && !wasOn) setWasOn(true)
  return isOn || wasOn
}
