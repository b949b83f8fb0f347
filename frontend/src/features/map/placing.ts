import { useEntities, useIsGm, useMyCharacters } from '~/table/live/hooks'
import { makeMove } from '~/table/moves/makeMove'

import type { GameMap } from './entities'
import { onMap } from './geometry'
import { middleOfView } from './looking'

/** The characters that this seat could put on a map, and that are not on it. */
export function usePlaceable(map: GameMap | undefined) {
  const everyone = useEntities('Character', (character) => character.presence !== 'RETIRED')
  const mine = useMyCharacters()
  const standing = useEntities('MapToken', (token) => token.mapId === map?.id)
  const standingIds = new Set(standing.map((token) => token.standsForId))
  return (useIsGm() ? everyone : mine).filter((character) => !standingIds.has(character.id))
}

/** Where a new token is to stand: in view, if the map is. */
export function spotInView(map: GameMap) {
  const middle = middleOfView()
  return middle && onMap(map, middle)
}

export function placeCharacter(map: GameMap, characterId: string, hidden = false) {
  return makeMove('placeToken', { mapId: map.id, characterId, hidden, ...spotInView(map) })
}
