import type { Character } from '~/table/live/entities'
import { useEntities, useIsGm, useMyCharacters } from '~/table/live/hooks'
import { makeMove, type MoveAnswer, sendMove } from '~/table/moves/makeMove'

import type { GameMap } from './entities'
import { lineUp, onMap } from './geometry'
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

export function placeCharacter(map: GameMap, characterId: string) {
  return makeMove('placeToken', { mapId: map.id, characterId, ...spotInView(map) })
}

/** The party faces the GM's characters across the middle of the view. Stops at the first refusal. */
export async function placeSides(map: GameMap, characters: Character[], hidden: boolean): Promise<MoveAnswer> {
  const middle = spotInView(map) ?? { x: map.width / 2, y: map.height / 2 }
  for (const isParty of [true, false]) {
    const side = characters.filter(({ seatId }) => !!seatId === isParty)
    const spots = lineUp(map, middle, side.length, isParty ? 1 : -1)
    for (const [index, { id }] of side.entries()) {
      const answer = await sendMove('placeToken', { mapId: map.id, characterId: id, hidden, ...spots[index] })
      if (!answer.ok) return answer
    }
  }
  return { ok: true, data: {} }
}
