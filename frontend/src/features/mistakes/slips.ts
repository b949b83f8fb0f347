// What the log says of its own entries: which were undone, and which still could be.
import type { LogEntry } from '~/table/live/entities'
import { useMySeat } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

interface Slips {
  undone: Set<string>
  open: Set<string>
}

// Every entry on the screen asks, after every frame.
const known = new WeakMap<readonly LogEntry[], Slips>()

function slipsIn(log: readonly LogEntry[]) {
  let slips = known.get(log)
  if (slips) return slips
  known.set(log, (slips = { undone: new Set(), open: new Set() }))
  for (const { id, event, undoableBy } of log) {
    if (undoableBy) slips.open.add(id)
    else if (event.kind === 'SessionStarted' || event.kind === 'SessionEnded') slips.open.clear()
    else if ('undoneEntryId' in event) {
      slips.undone.add(event.undoneEntryId)
      slips.open.delete(event.undoneEntryId)
    }
  }
  return slips
}

export const useIsUndone = (entry: LogEntry) => useLiveTable(({ log }) => slipsIn(log).undone.has(entry.id))

export function useMayUndo(entry: LogEntry | undefined) {
  const { id, role } = useMySeat()
  const isOpen = useLiveTable(({ log }) => !!entry && slipsIn(log).open.has(entry.id))
  return (
    isOpen && (role === 'GM' || (role === 'PLAYER' && entry?.undoableBy === 'ACTOR_OR_GM' && entry.actor.id === id))
  )
}
