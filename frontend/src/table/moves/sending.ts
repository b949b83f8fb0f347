// Empties the outbox: one move at a time, in order, each under one request id however often it must be sent.
// Every open tab does this. Two may send the same move, which the server makes once.
import { create } from 'zustand'

import { backOff, pause, refusalFrom } from '~/api/http'
import { DECLINED } from '~/api/useAction'
import { t } from '~/i18n'

import { finishDraft } from '../text/drafts'
import { LONGEST_WAIT_MS, refuseSave } from '../text/saves'
import { accept, acceptanceOf, find, idOf, isWaiting, outbox, put, type Unsent, watchOutbox } from './outbox'
import { type MoveAnswer, transmit } from './transport'

/** Past this a move is sent only if the person asks: the table has gone on without it. Text is always sent. */
export const WORTH_SENDING_MS = 10 * 60_000

/** True from when a try gets no answer, until one does or nothing is left to send. */
export const useIsStalled = create<boolean>(() => false)

/** Those in this tab who wait for an answer, by request id. */
const callers = new Map<string, ((answer: MoveAnswer) => void)[]>()
let isStarted = false
let isSending = false
let timer: ReturnType<typeof setTimeout> | undefined

/** Sends what earlier pages left, and from then on whatever is added. */
export function startSending() {
  if (isStarted) return
  isStarted = true
  watchOutbox(() => {
    tellCallers()
    void sendAll()
  })
  void sendAll()
}

/** The move's answer, whichever tab gets it. A refused move stays in the outbox, and a discarded one is DECLINED. */
export function answerTo(move: Unsent) {
  return new Promise<MoveAnswer>((resolve) => {
    callers.set(idOf(move), [...(callers.get(idOf(move)) ?? []), resolve])
    startSending()
  })
}

/** Waits for the answers to all that this seat has in the outbox now. */
export function caughtUp(seatId: string) {
  const own = outbox().filter((move) => isWaiting(move) && move.input.asSeatId === seatId)
  for (const move of own) if (move.dueAt) put({ ...move, dueAt: undefined })
  return new Promise<void>((resolve) => {
    const check = () => {
      if (own.map((move) => find(idOf(move))).some((move) => move && isWaiting(move))) return
      stop()
      resolve()
    }
    const stop = watchOutbox(check)
    if (own.length) startSending()
    check()
  })
}

function tellCallers() {
  for (const [requestId, waiting] of callers) {
    const move = find(requestId)
    if (move && isWaiting(move)) continue
    const acceptance = acceptanceOf(requestId)
    const refused = move?.refusal ? ({ ok: false, error: move.refusal } as const) : DECLINED
    callers.delete(requestId)
    for (const resolve of waiting) resolve(acceptance ? { ok: true, data: acceptance } : refused)
  }
}

/** The oldest waiting move, once any is due: a save that waits for more typing goes out ahead of a later move. */
function nextToSend() {
  const waiting = outbox().filter(isWaiting)
  const wait = Math.min(...waiting.map(({ dueAt = 0 }) => dueAt)) - Date.now()
  clearTimeout(timer)
  // A longer wait than any save asks for means that the clock was set back.
  if (wait <= 0 || wait > LONGEST_WAIT_MS) return waiting[0]
  timer = setTimeout(sendAll, wait)
  return undefined
}

async function sendAll() {
  if (isSending) return
  isSending = true
  // Lets the code that changed the outbox finish first: it may be replacing one save with another.
  await Promise.resolve()
  let tries = 0
  for (let move = nextToSend(); move; move = nextToSend()) {
    const answer = await tryOnce(move)
    const mustWait = answer && !answer.ok && answer.error.code === 'RATE_LIMITED'
    useIsStalled.setState(!answer || !!mustWait, true)
    if (!answer) await backOff(tries++)
    else if (mustWait) await pause(1000 * (Number(answer.error.params.seconds) || 1))
    else {
      tries = 0
      settle(idOf(move), answer)
    }
  }
  isSending = false
  useIsStalled.setState(false, true)
}

async function tryOnce(move: Unsent): Promise<MoveAnswer | undefined> {
  if (!move.field && Date.now() - move.madeAt > WORTH_SENDING_MS) {
    const message = t('This waited too long for the server. It is kept, and counts once if you send it again.')
    return { ok: false, error: refusalFrom({ message, extensions: { code: 'UNREACHABLE' } }) }
  }
  if (!move.isTried) put({ ...move, isTried: true, dueAt: undefined })
  return transmit(move.name, move.input)
}

function settle(requestId: string, answer: MoveAnswer) {
  const move = find(requestId)
  // Another tab has had the answer already, or the person has discarded the move.
  if (!move) return
  if (answer.ok) {
    // A form that is still waiting for the answer clears its own draft.
    if (!callers.has(requestId)) move.drafts.forEach(finishDraft)
    accept(move, answer.data)
  } else if (move.field) refuseSave(move, answer.error)
  else put({ ...move, refusal: answer.error })
}
