// Brings into the outbox what the first release left among a seat's drafts: unanswered moves, and unsaved text.
import { OwnSeatsDocument } from '~/api/generated/table/table'
import { request } from '~/api/http'
import { keysUnder, recall, remember } from '~/ui/storage'

import { draftKey } from '../text/drafts'
import { fieldId, queueSave, savesOf, textOf, type Version } from '../text/saves'
import { put, type Unsent } from './outbox'

function take<Value>(key: string) {
  const value = recall<Value>(key)
  remember(key, undefined)
  return value
}

function fieldSavedBy({ name, input }: Unsent) {
  if (name === 'writeNote') return `note:${input.noteId}`
  if (name === 'writeTrope') return `trope:${input.characterId}:${input.position}`
  if (name === 'writeSheetText' && !input.keepReplaced) return `${input.characterId}:${input.field}`
  return undefined
}

/** Each `draft:SEAT:move:ID` is a whole move, so these need no table to be open. */
function adoptReleasedMoves() {
  for (const key of keysUnder('draft:').filter((key) => key.split(':')[2] === 'move')) {
    const move = take<Unsent>(key)
    if (!move?.input?.requestId) continue
    const field = fieldSavedBy(move)
    put({ ...move, isTried: true, ...(field && { field: fieldId(move.input.asSeatId, field), drafts: [] }) })
  }
}

/** Unsaved text names its seat and not its campaign, so it can be sent only once the seat's campaign is known. */
export function adoptReleasedText(campaignId: string, seatId: string) {
  adoptReleasedMoves()
  const under = (kind: string) =>
    keysUnder(draftKey(seatId, `${kind}:`)).map((key) => [key, ...key.split(':').slice(3)])

  function save(field: string, name: string, target: object, text: string, base: Version) {
    const id = fieldId(seatId, field)
    const last = savesOf(id).at(-1)
    if (last && textOf(last) === text) return undefined
    return queueSave({ id, name, input: { campaignId, asSeatId: seatId, ...target } }, text, base, 0)
  }

  // `draft:SEAT:text:note:NOTE` and `draft:SEAT:text:CHARACTER:FIELD`.
  for (const [key = '', owner, part] of under('text')) {
    const draft = take<Version & { sent?: string }>(key)
    if (typeof draft?.text !== 'string') continue
    const field = `${owner}:${part}`
    const [name, target] =
      owner === 'note' ? ['writeNote', { noteId: part }] : ['writeSheetText', { characterId: owner, field: part }]
    // The last save that was sent may have arrived unanswered. Repeating it first keeps it from looking like a rival.
    if (draft.sent !== undefined && draft.sent !== draft.text && !savesOf(fieldId(seatId, field)).length) {
      const repeat = save(field, name, target, draft.sent, draft)
      if (repeat) put({ ...repeat, isTried: true })
    }
    save(field, name, target, draft.text, draft)
  }

  // `draft:SEAT:trope:CHARACTER:POSITION`, with what it began from under `…:was`.
  for (const [key = '', characterId, position = '', suffix] of under('trope')) {
    if (suffix || !/^\d+$/.test(position)) continue
    const [text, was = ''] = [take<string>(key), take<string>(`${key}:was`)]
    const field = `trope:${characterId}:${position}`
    if (typeof text !== 'string' || (text === was && !savesOf(fieldId(seatId, field)).length)) continue
    save(field, 'writeTrope', { characterId, position: Number(position) }, text, { text: was })
  }
}

/** For the app's start: it asks where this person sits only if there is text to send. */
export async function adoptReleasedWork() {
  adoptReleasedMoves()
  if (!keysUnder('draft:').some((key) => /^draft:[^:]+:(text|trope):/.test(key))) return
  const answer = await request(OwnSeatsDocument, {})
  for (const { id, ownSeats } of (answer.ok && answer.data.me?.campaigns) || []) {
    for (const seat of ownSeats) adoptReleasedText(id, seat.id)
  }
}
