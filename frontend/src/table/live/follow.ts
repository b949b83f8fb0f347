import {
  EarlierLogDocument,
  type EarlierLogQuery,
  type EarlierLogQueryVariables,
  WhoIsOnlineDocument,
} from '~/api/generated/table/live/frame'
import { type Operation, request } from '~/api/http'
import { subscribe } from '~/api/socket'
import { showRefusal } from '~/api/useAction'

import type { Frame, LogEntry } from './entities'
import { applyFrame, emptyTable, useLiveTable, whereAmI } from './store'

export type TableSubscription = Operation<{ tableChanged: Frame }, { campaignId: string; asSeatId?: string | null }>

export type EarlierLog = Operation<EarlierLogQuery, EarlierLogQueryVariables>

const listeners = new Set<(entry: LogEntry) => void>()

/**
 * Calls back for each entry that happens live, and returns the way to stop. A reload or a reconnection skips entries,
 * so this is for sounds and motion. Use `useLatestEntries` for what is shown, and `onUnseenEntry` for notices.
 */
export function onNewEntry(listener: (entry: LogEntry) => void) {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** Keeps the store in step with one seat's view, until the function that it returns is called. */
export function followTable(subscription: TableSubscription, campaignId: string, seatId: string, asSeatId?: string) {
  useLiveTable.setState(emptyTable(campaignId, seatId, asSeatId), true)
  const stopFrames = subscribe(subscription, whereAmI(), {
    onData({ tableChanged: frame }) {
      useLiveTable.setState((table) => applyFrame(table, frame))
      if (!frame.reset) for (const entry of frame.log) listeners.forEach((listener) => listener(entry))
    },
    onBreak: () => useLiveTable.setState({ isBroken: true }),
    onEnd: (ended) => useLiveTable.setState({ ended }),
  })
  const stopSignals = subscribe(WhoIsOnlineDocument, whereAmI(), {
    onData({ tableSignalled: signal }) {
      if (signal.__typename === 'WhoIsOnline') useLiveTable.setState({ onlineSeatIds: signal.seatIds })
    },
  })
  return () => {
    stopFrames()
    stopSignals()
  }
}

export async function loadEarlierLog(query: EarlierLog = EarlierLogDocument) {
  const { log, seatId } = useLiveTable.getState()
  const before = log[0]?.id
  if (!before) return
  const answer = await request(query, { ...whereAmI(), before })
  if (!answer.ok) return showRefusal(answer.error)
  const page = answer.data.campaign?.log
  useLiveTable.setState((table) =>
    page && table.seatId === seatId && table.log[0]?.id === before
      ? { log: [...page.nodes, ...table.log], hasEarlierLog: page.pageInfo.hasPreviousPage }
      : table,
  )
}
