// Moves that the server has not answered yet. They are kept in the browser, so a reload sends them again.
import { randomId } from '~/api/http'
import { recallAll, remember } from '~/ui/storage'

import { type DraftNote, draftsBehind } from '../text/drafts'

/** Past this a move is not sent again: the table has gone on without it. */
export const WORTH_SENDING_MS = 10 * 60_000

export interface Unanswered {
  name: string
  input: { requestId: string; asSeatId: string }
  madeAt: number
  /** The form that it came from, which is done with once the move is made. */
  drafts: DraftNote[]
}

let lastMadeAt = 0

// Among the drafts, so that signing out forgets them too.
const prefixOf = (seatId: string) => `draft:${seatId}:move:`
const keyOf = ({ input }: Unanswered) => prefixOf(input.asSeatId) + input.requestId

export function keep(name: string, input: { asSeatId: string }): Unanswered {
  lastMadeAt = Math.max(Date.now(), lastMadeAt + 1)
  const move = { name, input: { requestId: randomId(), ...input }, madeAt: lastMadeAt, drafts: draftsBehind(input) }
  remember(keyOf(move), move)
  return move
}

export const forget = (move: Unanswered) => remember(keyOf(move), undefined)
export const isWorthSending = (move: Unanswered) => Date.now() - move.madeAt < WORTH_SENDING_MS

export const unansweredOf = (seatId: string) =>
  recallAll<Unanswered>(prefixOf(seatId)).sort((one, other) => one.madeAt - other.madeAt)
