import type { Game } from './game'

const games = import.meta.glob<Game>('../rulesets/*/index.{ts,tsx}', { import: 'default' })

/** A game that this app does not know still gets seats, scenes and chat. */
export async function loadGame(ruleset: string) {
  const path = Object.keys(games).find((path) => path.includes(`/${ruleset.toLowerCase()}/`))
  return path ? games[path]?.() : undefined
}
