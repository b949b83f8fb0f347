// One try at getting a move to the server: over the open socket, and failing that over HTTP.
import { SUBJECTS } from '~/api/generated/moves'
import { type Answer, askOverHttp, type Operation, type Refusal } from '~/api/http'
import { askOverSocket } from '~/api/socket'

/** `data.id` is the entity that the move was about, if its payload has one. */
export type MoveAnswer = Answer<{ id?: string }>

type Payloads = Record<string, { errors: Refusal[]; subject?: { id: string } | null }>

/** A socket keeps the cookie that it was opened with, which a new password or another sign-in has since replaced. */
const STALE_COOKIE = ['NOT_SIGNED_IN', 'NO_SEAT']

function mutationFor(name: string) {
  const title = name.charAt(0).toUpperCase() + name.slice(1)
  const subject = SUBJECTS[name as keyof typeof SUBJECTS]
  const selection = `errors { code message field params } ${subject ? `subject: ${subject} { id }` : ''}`
  const text = `mutation ${title}($input: ${title}Input!) { ${name}(input: $input) { ${selection} } }`
  return text as Operation<Payloads, { input: object }>
}

function readPayload(answer: Answer<Payloads> | undefined): MoveAnswer | undefined {
  if (!answer) return undefined
  const payload = answer.ok ? Object.values(answer.data)[0] : undefined
  const error = answer.ok ? payload?.errors[0] : answer.error
  // The database went away, perhaps just after the move was stored.
  if (error?.code === 'UNAVAILABLE') return undefined
  return error ? { ok: false, error } : { ok: true, data: { id: payload?.subject?.id } }
}

/** Undefined when the move may not have arrived, or its answer did not. Its request id makes another try safe. */
export async function transmit(name: string, input: object): Promise<MoveAnswer | undefined> {
  const mutation = mutationFor(name)
  const answer = readPayload(await askOverSocket(mutation, { input }))
  if (answer && (answer.ok || !STALE_COOKIE.includes(answer.error.code))) return answer
  return readPayload(await askOverHttp(mutation, { input }))
}
