// The last thing that this seat did, if it could be a slip.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

import type { LogEntry } from '~/table/live/entities'
import { type LiveTable, useLiveTable } from '~/table/live/store'
import { isChatLine } from '~/table/live/words'
import { tabStorage } from '~/ui/tabStorage'

/** A token's move has no log entry, so the tab keeps it, with the deed that it followed. */
const useLastTokenMove = create<{ seatId?: string; tokenIds?: string[]; afterId?: string }>()(
  persist(() => ({}), { name: 'ndt:lastTokenMove', storage: tabStorage() }),
)

type Log = Pick<LiveTable, 'log' | 'seatId'>

const lastDeedIn = ({ log, seatId }: Log) =>
  log.findLast(({ actor, event }) => actor.id === seatId && !isChatLine(event) && event.kind !== 'DiceRolled')

/** The entry to undo of the seat's last move. A move may make several, as when a bruise knocks someone out. */
export function lastSlipIn(table: Log): LogEntry | undefined {
  const moveId = lastDeedIn(table)?.moveId
  return moveId ? table.log.findLast((entry) => entry.moveId === moveId && entry.undoableBy) : undefined
}

export function noteTokenMove(tokenIds: string[]) {
  const table = useLiveTable.getState()
  useLastTokenMove.setState({ seatId: table.seatId, tokenIds, afterId: lastDeedIn(table)?.id }, true)
}

export function useLastDeed(): { entry?: LogEntry; tokenIds?: string[] } {
  const { seatId, tokenIds, afterId } = useLastTokenMove()
  const entry = useLiveTable(lastSlipIn)
  const isTokenLast = useLiveTable((table) => table.seatId === seatId && (lastDeedIn(table)?.id ?? afterId) === afterId)
  return isTokenLast ? { tokenIds } : { entry }
}
