import { useState } from 'react'

import type { MoveInputs } from '~/api/generated/moves'
import { DECLINED, showRefusal, useAction } from '~/api/useAction'
import { t } from '~/i18n'
import { confirm } from '~/ui/confirm'
import { toast } from '~/ui/toast'

import { draftsInWords } from '../draftCharacters'
import type { AnyEntity } from '../live/entities'
import { entitiesOf } from '../live/hooks'
import { useLiveTable, whereAmI } from '../live/store'
import { draftsBehind } from '../text/drafts'
import {
  discard,
  enqueue,
  idOf,
  isMove,
  isOverdue,
  isRepeat,
  isWaiting,
  outbox,
  sendAgain,
  type Unsent,
} from './outbox'
import { useIsAnyPending } from './pending'
import { pressedLabel } from './pressed'
import { revealingKnowingly } from './reveals'
import { answerTo } from './sending'
import type { MoveAnswer } from './transport'

export type MoveName = keyof MoveInputs
export type MoveInput<Name extends MoveName> = MoveInputs[Name]
export type { MoveAnswer }

type Where = ReturnType<typeof whereAmI>

interface Options {
  /** The same move, made again before it is answered, is meant as a second one. */
  repeats?: boolean
  /** Takes the place of the moves with this name and input that have not been tried yet. They answer DECLINED. */
  replaces?: object
  /** Keeps it in the outbox until then. */
  dueAt?: number
}

/** The move in the outbox that this one only repeats: a second press, or a form that is sent again as it was. */
function firstPress(name: string, input: object) {
  const last = outbox().findLast(isWaiting)
  const isOfAForm = (move: Unsent) => move.drafts.length > 0 && (isWaiting(move) || isOverdue(move))
  return outbox().findLast((move) => (move === last || isOfAForm(move)) && !move.field && isRepeat(move, name, input))
}

/** Sends a move and shows nothing: the caller deals with a refusal. */
export async function sendMove<Name extends MoveName>(
  name: Name,
  given: MoveInput<Name>,
  where: Where = whereAmI(),
  { repeats, replaces, dueAt }: Options = {},
): Promise<MoveAnswer> {
  const input = { ...where, ...given }
  const first = repeats ? undefined : firstPress(name, input)
  if (first && isOverdue(first)) sendAgain(first)
  const move = first ?? enqueue(name, input, { label: pressedLabel(), drafts: draftsBehind(input), dueAt })
  for (const other of replaces ? outbox() : []) {
    if (!other.isTried && idOf(other) !== idOf(move) && isMove(other, name, { ...where, ...replaces })) discard(other)
  }
  const answer = await answerTo(move)
  // The caller shows the refusal, and its form still has the words. Only an overdue move needs keeping.
  if (!answer.ok && answer.error.code !== 'UNREACHABLE') discard(move)
  return answer
}

/** The GM's seat, if this person holds it, whichever seat they are in. */
function ownGmSeat() {
  const { asSeatId } = whereAmI()
  const gm = entitiesOf('Seat').find((seat) => seat.role === 'GM')
  return gm && [gm.id, ...gm.sharedWithSeatIds].includes(asSeatId) ? gm : undefined
}

/** A game may warn of what starting does for good, and then wants the GM's word. Drafts are named either way. */
async function startSession(where: Where): Promise<MoveAnswer> {
  const answer = await sendMove('startSession', {}, where)
  const drafts = draftsInWords(useLiveTable.getState())
  if (answer.ok && drafts) toast(drafts)
  if (answer.ok || answer.error.field !== 'confirmed') return answer
  const body = `${answer.error.message} ${drafts}`.trim()
  const warning = { title: t('Before the session starts'), body, action: t('Start the session') }
  return (await confirm(warning)) ? sendMove('startSession', { confirmed: true }, where) : DECLINED
}

async function sendInSession<Name extends MoveName>(
  name: Name,
  input: MoveInput<Name>,
  options?: Options,
): Promise<MoveAnswer> {
  const where = whereAmI()
  if (name === 'startSession') return startSession(where)
  const send = () => revealingKnowingly(name, (agreed) => sendMove(name, { ...input, ...agreed }, where, options))
  const answer = await send()
  const gm = ownGmSeat()
  if (answer.ok || answer.error.code !== 'NO_SESSION' || !gm || name === 'endSession') return answer
  const question = { title: t('Start a session?'), body: t('This move needs one.'), action: t('Start the session') }
  if (!(await confirm(question))) return DECLINED
  const started = await startSession({ ...where, asSeatId: gm.id })
  return started.ok || started.error.code === 'SESSION_RUNNING' ? send() : started
}

/** Makes a move from this seat, and shows any refusal. The change itself arrives in a frame. */
export async function makeMove<Name extends MoveName>(
  name: Name,
  input: MoveInput<Name>,
  options?: Options,
): Promise<MoveAnswer> {
  const answer = await sendInSession(name, input, options)
  if (!answer.ok) showRefusal(answer.error)
  return answer
}

/** `makeMove` for a form: `run(input)`, `isPending`, and `errorOf(field)`. */
export function useMove<Name extends MoveName>(name: Name) {
  const action = useAction((input: MoveInput<Name>) => sendInSession(name, input))
  // A form that was closed and opened again still waits for the move that it sent.
  const [sent] = useState(() => outbox().filter((move) => move.drafts.length > 0 && isMove(move, name, whereAmI())))
  const isStillPending = useIsAnyPending(sent)
  return { ...action, isPending: action.isPending || isStillPending }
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
