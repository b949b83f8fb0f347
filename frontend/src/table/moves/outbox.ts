// Every move and every autosaved text that the server has not accepted yet, in the order in which they were made.
// It is kept in the browser, one key for each, so it outlives a reload and all tabs share it.
import { randomId, type Refusal } from '~/api/http'
import { recall, recallAll, remember, watchStorage } from '~/ui/storage'

import type { DraftNote } from '../text/drafts'

const PREFIX = 'outbox:move:'
const ACCEPTED = 'outbox:accepted'
const MOST_ACCEPTED = 100

export interface Unsent {
  name: string
  input: { requestId: string; asSeatId: string; [field: string]: unknown }
  madeAt: number
  /** What was pressed or typed in, to name it in the list of unsent work. */
  label?: string
  /** The drafts of the form that it came from, which are done with once the move is made. */
  drafts: DraftNote[]
  /** The autosaved field that it saves. */
  field?: string
  /** It waits until then, since more typing or another key press may replace it. */
  dueAt?: number
  /** It may have reached the server, so its input can no longer change. */
  isTried?: boolean
  /** Why it is not being sent. It then waits for the person to send it again or discard it. */
  refusal?: Refusal
}

export interface Acceptance {
  /** The entity that the move was about. */
  id?: string
  /** The revision of a saved text, if that is not one more than the save began from. */
  revision?: number
}

export const idOf = (move: Unsent) => move.input.requestId
export const isWaiting = (move: Unsent) => !move.refusal
/** The server never said no: it was out of reach for too long. An earlier try may have arrived. */
export const isOverdue = (move: Unsent) => move.refusal?.code === 'UNREACHABLE'

let known: readonly Unsent[] = []

/** Oldest first. The list keeps its identity until something in it changes. */
export function outbox() {
  const stored = recallAll<Unsent>(PREFIX).sort((a, b) => a.madeAt - b.madeAt || idOf(a).localeCompare(idOf(b)))
  if (stored.length !== known.length || stored.some((move, index) => move !== known[index])) known = stored
  return known
}

export const watchOutbox = (listener: () => void) => watchStorage(PREFIX, listener)

export const find = (requestId: string) => recall<Unsent>(PREFIX + requestId)
export const put = (move: Unsent) => remember(PREFIX + idOf(move), move)
export const discard = (move: Unsent) => remember(PREFIX + idOf(move), undefined)

/** A time that sorts after everything in the outbox, even if the clock has been set back. */
const endOfLine = () => Math.max(Date.now(), (outbox().at(-1)?.madeAt ?? 0) + 1)

/** Adds a move, at the end and under a new request id unless it brings its own. */
export function enqueue(name: string, input: { asSeatId: string }, details: Partial<Unsent> = {}) {
  const move: Unsent = { name, input: { requestId: randomId(), ...input }, madeAt: endOfLine(), drafts: [], ...details }
  put(move)
  return move
}

/** Whether this is the very same move, but for its request id. */
export function isRepeat(move: Unsent, name: string, input: object) {
  const unset = Object.fromEntries(Object.keys(move.input).map((field) => [field, undefined]))
  return isMove(move, name, { ...unset, ...input, requestId: idOf(move) })
}

/** It keeps its request id, so it counts once even if an earlier try did arrive. */
export const sendAgain = (move: Unsent) => put({ ...move, madeAt: endOfLine(), refusal: undefined })

const acceptances = () => recall<[string, Acceptance][]>(ACCEPTED) ?? []

/** Takes a move out, and leaves word for the tab that made it, which may be another. */
export function accept(move: Unsent, acceptance: Acceptance) {
  remember(ACCEPTED, [...acceptances(), [idOf(move), acceptance]].slice(-MOST_ACCEPTED))
  discard(move)
}

/** Of a move that has just left the outbox. Undefined if it was discarded. */
export const acceptanceOf = (requestId: string) => acceptances().findLast(([id]) => id === requestId)?.[1]

/** Whether this is that move with that input. Fields that `input` leaves out may hold anything. */
export function isMove(move: Unsent, name: string, input: object = {}) {
  const isSame = ([field, value]: [string, unknown]) => JSON.stringify(move.input[field]) === JSON.stringify(value)
  return move.name === name && Object.entries(input).every(isSame)
}
