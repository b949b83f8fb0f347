// Marks in the log that say how far this tab has told its reader. They outlive a reload and a reconnection.
import { useEffect } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

import { tabStorage } from '~/ui/tabStorage'

import type { LogEntry } from './entities'
import { type LiveTable, useLiveTable } from './store'

type Mark = Pick<LogEntry, 'id' | 'createdAt'>

const START: Mark = { id: '', createdAt: new Date(0).toISOString() }

const useMarks = create<Record<string, Mark | undefined>>()(
  persist(() => ({}), { name: 'ndt:logMarks', storage: tabStorage() }),
)

const keyOf = ({ asSeatId }: LiveTable, name: string) => `${asSeatId}:${name}`

/** With no mark, the tab is new to this table, and all of the log is history. */
function entriesAfter(log: readonly LogEntry[], mark: Mark | undefined) {
  if (!mark) return []
  const index = log.findLastIndex(({ id }) => id === mark.id)
  if (index >= 0) return log.slice(index + 1)
  return log.filter(({ createdAt }) => Date.parse(createdAt) > Date.parse(mark.createdAt))
}

function markAllSeen(table: LiveTable, name: string) {
  const { id, createdAt } = table.log.at(-1) ?? START
  const key = keyOf(table, name)
  if (useMarks.getState()[key]?.id !== id) useMarks.setState({ [key]: { id, createdAt } })
}

/** Calls back once for each entry, also those made during a reload or a cut. Returns the way to stop. */
export function onUnseenEntry(name: string, listener: (entry: LogEntry) => void) {
  function tell(table: LiveTable) {
    if (!table.snapshots) return
    const unseen = entriesAfter(table.log, useMarks.getState()[keyOf(table, name)])
    markAllSeen(table, name)
    unseen.forEach((entry) => listener(entry))
  }
  tell(useLiveTable.getState())
  return useLiveTable.subscribe((table, before) => table.log !== before.log && tell(table))
}

/** The entries that were made since `isSeeing` was last true. */
export function useUnseenEntries(name: string, isSeeing: boolean) {
  const log = useLiveTable((table) => table.log)
  const key = useLiveTable((table) => keyOf(table, name))
  const mark = useMarks((marks) => marks[key])
  useEffect(() => {
    if (isSeeing || !mark) markAllSeen(useLiveTable.getState(), name)
  }, [name, isSeeing, mark, log])
  return isSeeing ? [] : entriesAfter(log, mark)
}
