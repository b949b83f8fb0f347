import { type TokenParts, usePlugins } from '~/table/game'
import type { Character } from '~/table/live/entities'

const noCondition: NonNullable<TokenParts['useCondition']> = () => undefined

export const useTokenParts = () => usePlugins((plugins) => plugins.game?.token)

/** What the game says of a character's state. A table keeps its game, so this is always the same hook. */
export function useCondition(character: Character) {
  const useGamesCondition = useTokenParts()?.useCondition ?? noCondition
  return useGamesCondition(character)
}
