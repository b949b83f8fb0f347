// What becomes of a draft when the move made from it is answered only after a reload.
import { recall, remember } from '~/ui/storage'

export interface DraftNote {
  key: string
  value: unknown
}

/** Nothing, an id, or an enum's value, which unrelated forms share. */
const NOT_TYPED = /^(|[a-z2-7]{16}|[A-Z_]+)$/

/** The drafts that were typed in on this page, by key. */
const typed = new Map<string, unknown>()

export const draftKey = (seatId: string, name: string) => `draft:${seatId}:${name}`

export function storeDraft(key: string, value: unknown) {
  remember(key, value)
  typed.set(key, value)
}

/** The drafts whose words this input carries. */
export function draftsBehind(input: object): DraftNote[] {
  const carried = new Set([input, ...Object.values(input)].flatMap(wordsIn))
  const drafts = Array.from(typed, ([key, value]) => ({ key, value }))
  return drafts.filter(({ value }) => wordsIn(value).some((words) => carried.has(words)))
}

/** Left there, it would invite making the move a second time. One that was typed in since stays. */
export function finishDraft({ key, value }: DraftNote) {
  if (JSON.stringify(recall(key)) === JSON.stringify(value)) remember(key, undefined)
}

/** A message leaves its field when it is sent, so one that was not said goes back. A whisper stays a whisper. */
export function returnToChat(seatId: string, { name, input }: { name: string; input: object }) {
  if (name !== 'say' && name !== 'whisper') return
  const { text, seatIds } = input as { text: string; seatIds?: string[] }
  const key = draftKey(seatId, 'chat')
  remember(key, [recall<string>(key), text].filter(Boolean).join('\n'))
  if (seatIds) remember(draftKey(seatId, 'whisper'), seatIds)
}

function wordsIn(value: unknown): string[] {
  const parts = typeof value === 'object' && value && !Array.isArray(value) ? Object.values(value) : [value]
  return parts.filter((part): part is string => typeof part === 'string' && !NOT_TYPED.test(part))
}
