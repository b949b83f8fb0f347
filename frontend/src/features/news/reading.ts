// Keeps the seat's bookmark in step with what this tab has shown, and says what was missed.
import { create } from 'zustand'

import { MarkReadDocument, UnreadDocument, type UnreadFieldsFragment } from '~/api/generated/features/news/news'
import { csrfHeader, request, serverUrl } from '~/api/http'
import { useTitleDot } from '~/app/useTitle'
import { countWorthReading } from '~/features/log/folding'
import { onNewEntry } from '~/table/live/follow'
import { useLiveTable, whereAmI } from '~/table/live/store'

/** Anything newer is only ruled off in the log: a glance at another tab is not being away. */
const AWAY_MS = 5 * 60 * 1000
/** A bookmark is a write, so it is not sent for each entry. */
const REPORT_EVERY_MS = 30_000

export const useNews = create<{ newFromId?: string; missed?: UnreadFieldsFragment }>(() => ({}))

export const catchUp = () => useNews.setState({ missed: undefined })

/** Until the function that it returns is called. Start it afresh after each snapshot. */
export function followReading() {
  const where = whereAmI()
  let isWanted = true
  /** Until the server has said what is unread, and while that is on offer, nothing counts as read. */
  let isAsking = true
  let seenId: string | undefined
  let reportedId: string | undefined

  function see() {
    const { log, seatId } = useLiveTable.getState()
    if (!isAsking && !document.hidden && !useNews.getState().missed && seatId === where.asSeatId)
      seenId = log.at(-1)?.id
  }

  /** Sent once, and allowed to outlive the page. If it is lost, some entries count as unread again. */
  function report() {
    if (!seenId || seenId === reportedId) return
    reportedId = seenId
    fetch(serverUrl('graphql'), {
      method: 'POST',
      keepalive: true,
      headers: { 'Content-Type': 'application/json', ...csrfHeader() },
      body: JSON.stringify({ query: MarkReadDocument.toString(), variables: { input: { ...where, entryId: seenId } } }),
    }).catch(() => (reportedId = undefined))
  }

  async function arrive() {
    isAsking = true
    const answer = await request(UnreadDocument, where)
    if (!isWanted || !answer.ok) return
    const unread = answer.data.campaign?.unread ?? undefined
    const wasAway = unread?.worthReading && Date.now() - Date.parse(unread.since) > AWAY_MS
    useTitleDot.setState(document.hidden && !!unread?.worthReading, true)
    isAsking = false
    if (unread) useNews.setState({ newFromId: unread.firstEntryId, missed: wasAway ? unread : undefined })
    else catchUp()
  }

  function onVisibility() {
    if (document.hidden) report()
    else void arrive()
  }

  const timer = setInterval(report, REPORT_EVERY_MS)
  document.addEventListener('visibilitychange', onVisibility)
  addEventListener('pagehide', report)
  const stopNews = useNews.subscribe(() => {
    see()
    report()
  })
  const stopEntries = onNewEntry((entry) => {
    const isMine = entry.actor.id === where.asSeatId
    if (document.hidden && countWorthReading([entry], where.asSeatId)) useTitleDot.setState(true, true)
    if (!document.hidden && isMine && useNews.getState().missed) catchUp()
    see()
  })
  void arrive()

  return () => {
    isWanted = false
    report()
    clearInterval(timer)
    document.removeEventListener('visibilitychange', onVisibility)
    removeEventListener('pagehide', report)
    stopNews()
    stopEntries()
    useTitleDot.setState(false, true)
  }
}
