// Which character an Owlbear token stands for. A token's metadata reaches every player, so it holds only a salted
// hash of the character's id. A seat can match that with a character in its own view, and learns nothing of any other.
import type { Item } from '@owlbear-rodeo/sdk'

import { randomId } from '~/api/http'

export const TIE_KEY = 'app.ndt.extension/character'

async function sha256(text: string) {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** The value for a token's metadata. No two are alike, even for one character. */
export async function tieTo(characterId: string) {
  const salt = randomId()
  return `${salt}.${await sha256(salt + characterId)}`
}

/** Any player or extension can write metadata, so anything else is no tie. */
function tieOf({ metadata }: Pick<Item, 'metadata'>) {
  const tie = metadata[TIE_KEY]
  return typeof tie === 'string' && /^[\da-f]{32}\.[\da-f]{64}$/.test(tie) ? tie : undefined
}

/** For each tie in the scene: whether it matches each character that has been tried. */
let tried = new Map<string, Map<string, boolean>>()

async function characterOf(tie: string, characterIds: readonly string[]) {
  const [salt, hash] = tie.split('.')
  const matches = tried.get(tie) ?? new Map<string, boolean>()
  for (const id of characterIds) {
    if (!matches.has(id)) matches.set(id, (await sha256(salt + id)) === hash)
    if (matches.get(id)) return id
  }
  return undefined
}

/** The id of each token's character, by the token's id. A token that is tied to none of these is left out. */
export async function readTies(tokens: readonly Pick<Item, 'id' | 'metadata'>[], characterIds: readonly string[]) {
  const tied = tokens.flatMap((token) => {
    const tie = tieOf(token)
    return tie ? [{ tokenId: token.id, tie }] : []
  })
  tried = new Map(tied.map(({ tie }) => [tie, tried.get(tie) ?? new Map<string, boolean>()]))
  const found = await Promise.all(tied.map(({ tie }) => characterOf(tie, characterIds)))
  return new Map(tied.flatMap(({ tokenId }, index) => (found[index] ? [[tokenId, found[index]] as const] : [])))
}
