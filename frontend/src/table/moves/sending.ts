// Gets a move to the server, under one request id, however often that takes.
import { SUBJECTS } from '~/api/generated/moves'
import { type Answer, mutate, type Mutation, type Refusal, unreachable } from '~/api/http'
import { showRefusal } from '~/api/useAction'

import { finishDraft, returnToChat } from '../text/drafts'
import { forget, isWorthSending, type Unanswered, unansweredOf } from './outbox'

type Sent = Mutation<Record<string, { errors: Refusal[]; subject?: { id: string } | null }>, object>
/** `data.id` is the entity that the move was about, if its payload has one. */
export type MoveAnswer = Answer<{ id?: string }>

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
  const { name, input } = move
  const title = name.charAt(0).toUpperCase() + name.slice(1)
  const subject = SUBJECTS[name as keyof typeof SUBJECTS]
  const selection = `errors { code message field params } ${subject ? `subject: ${subject} { id }` : ''}`
  const mutation = `mutation ${title}($input: ${title}Input!) { ${name}(input: $input) { ${selection} } }`
  if (!isWorthSending(move)) return unreachable()
  const answer = await mutate(mutation as Sent, input, () => isWorthSending(move))
  return answer.ok ? { ok: true, data: { id: answer.data.subject?.id } } : answer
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
