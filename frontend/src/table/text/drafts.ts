// What is typed in a form and not yet sent, and what becomes of it when the form's move is made.
import { keysUnder, recall, remember } from '~/ui/storage'

export interface DraftNote {
  key: string
  value: unknown
  /** What the form holds when it is empty. */
  blank?: unknown
}

/** Nothing, an id, or an enum's value, which unrelated forms share. */
const NOT_TYPED = /^(|[a-z2-7]{16}|[A-Z_]+)$/
/** Drafts that only remember where someone was: a wizard's step, or a search. */
const NOT_WORK = /^draft:[^:]+:(creation:|search$)/

/** The drafts that have been open in this page, with their blanks, by key. */
const opened = new Map<string, unknown>()

export const draftKey = (seatId: string, name: string) => `draft:${seatId}:${name}`

export const openDraft = (key: string, blank: unknown) => void opened.set(key, blank)

/** This seat's drafts whose words this input carries. */
export function draftsBehind(input: { asSeatId: string }): DraftNote[] {
  const carried = [input, ...Object.values(input)].flatMap(wordsIn)
  const isCarried = (words: string) => carried.some((text) => text.trim() === words.trim())
  // A form may join all of its boxes into one sentence.
  const isJoined = (parts: string[]) =>
    parts.length > 1 && carried.some((text) => parts.every((part) => text.includes(part.trim())))
  return Array.from(opened, ([key, blank]) => ({ key, value: recall(key), blank })).filter(({ key, value }) => {
    const isOwn = key.startsWith(draftKey(input.asSeatId, '')) && !NOT_WORK.test(key)
    return isOwn && (wordsIn(value).some(isCarried) || isJoined(wordsIn(value)))
  })
}

/** What is left of a field once `sent` has gone from it: the words that were typed while the answer was on its way. */
export const typedSince = (sent: string, now: string) =>
  now.startsWith(sent) ? now.slice(sent.length).trimStart() : now

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value)

function remainderOf(sent: unknown, now: unknown, blank: unknown): unknown {
  if (JSON.stringify(sent) === JSON.stringify(now)) return undefined
  if (typeof sent === 'string' && typeof now === 'string') return (blank ? now : typedSince(sent, now)) || undefined
  if (!isRecord(sent) || !isRecord(now)) return now
  // A rewording that went on: it now begins from the text that was sent.
  if ('was' in sent && 'text' in sent) return { ...now, was: sent.text }
  const boxes = isRecord(blank) ? Object.keys(blank).filter((name) => blank[name] === '') : []
  const emptied = boxes.flatMap((name) => {
    const [before, after] = [sent[name], now[name]]
    return typeof before === 'string' && typeof after === 'string' ? [[name, typedSince(before, after)]] : []
  })
  return { ...now, ...Object.fromEntries(emptied) }
}

/** Takes what was sent out of its draft, where it would invite making the move again. What was typed since stays. */
export const finishDraft = ({ key, value, blank }: DraftNote) => remember(key, remainderOf(value, recall(key), blank))

/** The words in every form and chat field of this browser, one text for each. */
export function typedDrafts() {
  const drafts = keysUnder('draft:').filter((key) => !NOT_WORK.test(key))
  return drafts.map((key) => wordsIn(recall(key)).join(' · ')).filter((words) => words.trim())
}

/** What a person typed, among a draft's or an input's values. */
export function wordsIn(value: unknown): string[] {
  const parts = isRecord(value) ? Object.entries(value).filter(([name]) => !/^was$|Id$/.test(name)) : [['', value]]
  return parts.flatMap(([, part]) => (typeof part === 'string' && !NOT_TYPED.test(part) ? part : []))
}
