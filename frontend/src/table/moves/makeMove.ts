import type { MoveInputs } from '~/api/generated/moves'
import { DECLINED, showRefusal, useAction } from '~/api/useAction'
import { t } from '~/i18n'
import { confirm } from '~/ui/confirm'

import type { AnyEntity } from '../live/entities'
import { entitiesOf } from '../live/hooks'
import { whereAmI } from '../live/store'
import { keep } from './outbox'
import { revealingKnowingly } from './reveals'
import { deliver, type MoveAnswer } from './sending'

export type MoveName = keyof MoveInputs
export type MoveInput<Name extends MoveName> = MoveInputs[Name]
export type { MoveAnswer }

type Where = ReturnType<typeof whereAmI>

/** Sends a move and shows nothing: the caller deals with a refusal. */
export async function sendMove<Name extends MoveName>(
  name: Name,
  input: MoveInput<Name>,
  where: Where = whereAmI(),
): Promise<MoveAnswer> {
  return deliver(keep(name, { ...where, ...input }))
}

let lastInLine: Promise<unknown> = Promise.resolve()

/** `makeMove` for moves that must arrive in the order in which they were made. */
export async function queueMove<Name extends MoveName>(name: Name, input: MoveInput<Name>): Promise<MoveAnswer> {
  const answer = await (lastInLine = deliver(keep(name, { ...whereAmI(), ...input }), lastInLine))
  if (!answer.ok) showRefusal(answer.error)
  return answer
}

/** The GM's seat, if this person holds it, whichever seat they are in. */
function ownGmSeat() {
  const { asSeatId } = whereAmI()
  const gm = entitiesOf('Seat').find((seat) => seat.role === 'GM')
  return gm && [gm.id, ...gm.sharedWithSeatIds].includes(asSeatId) ? gm : undefined
}

/** A game may warn of what starting does for good, and then wants the GM's word. */
async function startSession(where: Where): Promise<MoveAnswer> {
  const answer = await sendMove('startSession', {}, where)
  if (answer.ok || answer.error.field !== 'confirmed') return answer
  const warning = { title: t('Before the session starts'), body: answer.error.message, action: t('Start the session') }
  return (await confirm(warning)) ? sendMove('startSession', { confirmed: true }, where) : DECLINED
}

async function sendInSession<Name extends MoveName>(name: Name, input: MoveInput<Name>): Promise<MoveAnswer> {
  const where = whereAmI()
  if (name === 'startSession') return startSession(where)
  const send = () => revealingKnowingly(name, (agreed) => sendMove(name, { ...input, ...agreed }, where))
  const answer = await send()
  const gm = ownGmSeat()
  if (answer.ok || answer.error.code !== 'NO_SESSION' || !gm || name === 'endSession') return answer
  const question = { title: t('Start a session?'), body: t('This move needs one.'), action: t('Start the session') }
  if (!(await confirm(question))) return DECLINED
  const started = await startSession({ ...where, asSeatId: gm.id })
  return started.ok || started.error.code === 'SESSION_RUNNING' ? send() : started
}

/** Makes a move from this seat, and shows any refusal. The change itself arrives in a frame. */
export async function makeMove<Name extends MoveName>(name: Name, input: MoveInput<Name>): Promise<MoveAnswer> {
  const answer = await sendInSession(name, input)
  if (!answer.ok) showRefusal(answer.error)
  return answer
}

/** `makeMove` for a form: `run(input)`, `isPending`, and `errorOf(field)`. */
export function useMove<Name extends MoveName>(name: Name) {
  return useAction((input: MoveInput<Name>) => sendInSession(name, input))
}

/** Whether the server offers this seat the move, legal just now or not. */
export function offers(entity: Pick<AnyEntity, 'moves'> | undefined, name: MoveName) {
  return !!entity?.moves.some((offer) => offer.name === name)
}

/** Why an offered move cannot be made now. The want of a session does not stop someone who can start one. */
export function refusalOf(entity: Pick<AnyEntity, 'moves'> | undefined, name: MoveName) {
  const refusal = entity?.moves.find((offer) => offer.name === name)?.refusal
  return !refusal || (refusal.code === 'NO_SESSION' && ownGmSeat()) ? undefined : refusal.message
}
