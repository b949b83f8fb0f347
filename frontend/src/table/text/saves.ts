// An autosaved field's saves in the outbox. A field has at most two: one that was tried, and what was typed since.
import { randomId, type Refusal } from '~/api/http'

import { accept, discard, enqueue, idOf, outbox, put, type Unsent } from '../moves/outbox'

export const LONGEST_WAIT_MS = 60_000

/** A text with no revision is guarded by its words instead: the save says what the text `was`. */
export interface Version {
  text: string
  revision?: number
}

export interface SavedField {
  /** Names it among all the fields of all seats. */
  id: string
  label?: string
  /** The move that saves it, and its input but for the text and the guard. */
  name: string
  input: { campaignId: string; asSeatId: string }
}

export const fieldId = (seatId: string, name: string) => `${seatId}:${name}`
export const savesOf = (id: string | undefined) => outbox().filter((move) => move.field === id)
export const textOf = (save: Unsent) => String(save.input.text)

const guardFor = ({ text, revision }: Version) => (revision === undefined ? { was: text } : { revision })
const guardOf = ({ input: { revision, was } }: Unsent) => (revision === undefined ? { was } : { revision })

/** What the server holds once it has accepted this save. */
export function versionAfter(save: Unsent): Version {
  const { revision } = save.input
  return { text: textOf(save), revision: typeof revision === 'number' ? revision + 1 : undefined }
}

/** The other version, if the server refused because the text was changed elsewhere. */
export function rivalIn(refusal: Refusal | undefined): Version | undefined {
  if (refusal?.code !== 'TEXT_CHANGED') return undefined
  const { text, revision } = refusal.params
  return { text: String(text), revision: typeof revision === 'number' ? revision : undefined }
}

/** Puts the field's whole text in the outbox, to go after `wait`. `base` is the version that the typing began from. */
export function queueSave(field: SavedField, text: string, base: Version, wait: number) {
  const last = savesOf(field.id).at(-1)
  const details = { field: field.id, label: field.label, dueAt: Date.now() + wait }
  if (!last || (last.isTried && !last.refusal)) {
    const input = { ...field.input, text, ...guardFor(last ? versionAfter(last) : base) }
    return enqueue(field.name, input, details)
  }
  // The new request id keeps this apart from the save that it replaces, which another tab may just be sending.
  const input = { ...last.input, text, requestId: randomId() }
  const conflict = rivalIn(last.refusal) && last.refusal
  const save = enqueue(field.name, input, { ...details, madeAt: last.madeAt, refusal: conflict })
  discard(last)
  return save
}

/** Ends a conflict: the text goes over the other version. */
export function overwrite(save: Unsent, text: string, rival: Version) {
  const input = { ...save.input, text, ...guardFor(rival), requestId: randomId() }
  enqueue(save.name, input, { field: save.field, label: save.label })
  discard(save)
}

/** What was typed since counted on this save, so it must now begin from elsewhere. */
export function refuseSave(save: Unsent, refusal: Refusal) {
  const later = savesOf(save.field).filter((other) => idOf(other) !== idOf(save))
  const newest = later.pop()
  const rival = rivalIn(refusal)
  const isStoredAlready = rival?.text.trim() === textOf(save).trim()
  later.forEach(discard)
  if (newest) {
    const input = { ...newest.input, ...(isStoredAlready ? guardFor(rival) : guardOf(save)) }
    put({ ...newest, input, refusal: rival && !isStoredAlready ? refusal : undefined })
  }
  if (isStoredAlready) accept(save, { revision: rival.revision })
  else if (newest) discard(save)
  else put({ ...save, refusal })
}
