// The copies of your sheets that this browser keeps, as plain text, for when the server cannot be reached.
import { forgetAll, keysUnder, recall, remember } from '~/ui/storage'

export interface SheetSection {
  title: string
  lines: { label?: string | null; text?: string | null }[]
}

export interface SheetCopy {
  seatId: string
  characterId: string
  name: string
  campaignName: string
  savedAt: string
  sections: SheetSection[]
}

/** Two servers may share an origin, each under a path of its own. */
const prefix = () => `offline:${new URL('.', location.href).pathname}:`

/** Browsers allow it only over HTTPS, and on localhost. */
export const worksOffline = () => 'serviceWorker' in navigator

export const keepCopy = (copy: SheetCopy) => remember(prefix() + copy.characterId, copy)

export const allCopies = () => keysUnder(prefix()).flatMap((key) => recall<SheetCopy>(key) ?? [])

export const forgetAllCopies = () => forgetAll(prefix())

export function forgetCopies(where: (copy: SheetCopy) => boolean) {
  for (const { characterId } of allCopies().filter(where)) remember(prefix() + characterId, undefined)
}
