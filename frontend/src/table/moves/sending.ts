// Gets a move to the server, under one request id, however often that takes.
import { backOff, unreachable } from '~/api/http'
import { showRefusal } from '~/api/useAction'

import { finishDraft, returnToChat } from '../text/drafts'
import { forget, isWorthSending, type Unanswered, unansweredOf } from './outbox'
import { type MoveAnswer, transmit } from './transport'

export type { MoveAnswer }

/** This page's moves, by request id, whose own callers await their answers. */
const awaited = new Set<string>()

/** Sends a kept move, once `turn` has come, until it is answered or too old. */
export async function deliver(move: Unanswered, turn?: Promise<unknown>): Promise<MoveAnswer> {
  awaited.add(move.input.requestId)
  if (turn) await turn
  const answer = await untilAnswered(move)
  forget(move)
  awaited.delete(move.input.requestId)
  return answer
}

async function untilAnswered(move: Unanswered): Promise<MoveAnswer> {
  for (let tries = 0; isWorthSending(move); tries++) {
    const answer = await transmit(move.name, move.input)
    if (answer) return answer
    await backOff(tries)
  }
  return unreachable()
}

/** Sends, in order, what an earlier page of this seat never heard back about. */
export async function resendUnanswered(seatId: string) {
  for (const move of unansweredOf(seatId)) {
    if (awaited.has(move.input.requestId)) continue
    const answer = await deliver(move)
    if (answer.ok) move.drafts.forEach(finishDraft)
    // Both versions of a text are shown where it was typed.
    else if (answer.error.code !== 'TEXT_CHANGED') showRefusal(answer.error)
    if (!answer.ok) returnToChat(seatId, move)
  }
}
