// Lets a control show that its move is in the outbox, also after it has been closed and opened again.
import { useSyncExternalStore } from 'react'

import { useLiveTable } from '../live/store'
import type { MoveInput, MoveName } from './makeMove'
import { idOf, isMove, isWaiting, outbox, type Unsent, watchOutbox } from './outbox'

// Read once for each change, since every button at the table asks.
let current = outbox()
watchOutbox(() => (current = outbox()))

export const useOutbox = () => useSyncExternalStore(watchOutbox, () => current)

/** How many of this seat's moves with this name, and at least this input, are on their way. Null matches none. */
export function usePendingCount<Name extends MoveName>(name: Name, input: Partial<MoveInput<Name>> | null) {
  const asSeatId = useLiveTable((table) => table.asSeatId)
  return useSyncExternalStore(watchOutbox, () =>
    input ? current.filter((move) => isWaiting(move) && isMove(move, name, { ...input, asSeatId })).length : 0,
  )
}

export function useIsAnyPending(moves: Unsent[]) {
  const isAmong = (move: Unsent) => isWaiting(move) && moves.some((other) => idOf(other) === idOf(move))
  return useSyncExternalStore(watchOutbox, () => current.some(isAmong))
}

/** This seat's inputs of such moves, newest first, so that a switch or a stepper can show the value that is on its way. */
export function usePendingInputs<Name extends MoveName>(name: Name, input: Partial<MoveInput<Name>> = {}) {
  const asSeatId = useLiveTable((table) => table.asSeatId)
  const moves = useOutbox().filter((move) => isWaiting(move) && isMove(move, name, { ...input, asSeatId }))
  return moves.reverse().map((move) => move.input as unknown as MoveInput<Name>)
}
