// The log as state: what a screen shows of it is the same after a reload or a reconnection.
import { useShallow } from 'zustand/react/shallow'

import {
  LatestEntriesDocument,
  type LatestEntriesQuery,
  type LatestEntriesQueryVariables,
} from '~/api/generated/table/live/frame'
import type { Operation } from '~/api/http'

import type { LogEntry } from './entities'
import { useTableQuery } from './hooks'
import { SNAPSHOT_LOG_LENGTH, useLiveTable } from './store'

/** Entries that were fetched, and then those of the live log that follow them. */
export function joinEntries(fetched: readonly LogEntry[], live: readonly LogEntry[]) {
  const fetchedIds = new Set(fetched.map(({ id }) => id))
  return [...fetched, ...live.slice(live.findLastIndex(({ id }) => fetchedIds.has(id)) + 1)]
}

/**
 * The latest entries of some kinds, oldest first. New ones come with their frames. Those from before the snapshot are
 * fetched once, by `query`, which a game replaces if its subscription selects more of their events.
 */
export function useLatestEntries(
  kinds: string[],
  count: number,
  query: Operation<LatestEntriesQuery, LatestEntriesQueryVariables> = LatestEntriesDocument,
) {
  const live = useLiveTable(useShallow(({ log }) => log.filter(({ event }) => kinds.includes(event.kind))))
  const mayBeOlder = useLiveTable(({ log }) => log.length >= SNAPSHOT_LOG_LENGTH)
  const { data } = useTableQuery(query, mayBeOlder ? { kinds, count } : null)
  return joinEntries(data?.campaign?.latestEntries ?? [], live).slice(-count)
}
