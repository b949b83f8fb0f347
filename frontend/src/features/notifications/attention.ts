// Tells the server while this person is at the table, so that none of their devices is notified of what they can see.
import { ReportAtTableDocument, type ReportAtTableMutation } from '~/api/generated/features/notifications/notifications'
import { csrfHeader, randomId, serverUrl } from '~/api/http'
import { useLiveTable } from '~/table/live/store'

/** How long the server believes a report. */
const AT_TABLE_FOR_MS = 5 * 60_000
const REPORT_EVERY_MS = 30_000
/** For someone with no subscription, who may yet make one on another device. */
const ASK_EVERY_MS = 5 * 60_000
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel']

const tabId = randomId()
const renewals = new EventTarget()

/** Call it once this browser has subscribed, since reports until then changed nothing. */
export const reportAtOnce = () => void renewals.dispatchEvent(new Event('subscribed'))

async function closeNotifications(campaignId: string) {
  const registration = await navigator.serviceWorker.getRegistration()
  for (const shown of (await registration?.getNotifications()) ?? []) {
    if (String(shown.data).includes(campaignId)) shown.close()
  }
}

/** Until the function that it returns is called. A table that is left in view and untouched counts as left. */
export function reportAttention(campaignId: string) {
  let mayBeSubscribed = true
  let isReported = false
  let reportedAt = -Infinity

  /** Sent once, and allowed to outlive the page: a late one would pass over news that they have not seen. */
  async function report(staying: boolean) {
    if (useLiveTable.getState().isBroken) return
    isReported = staying
    reportedAt = Date.now()
    const variables = { input: { campaignId, tabId, staying } }
    try {
      const response = await fetch(serverUrl('graphql'), {
        method: 'POST',
        keepalive: true,
        headers: { 'Content-Type': 'application/json', ...csrfHeader() },
        body: JSON.stringify({ query: ReportAtTableDocument.toString(), variables }),
      })
      const { data } = (await response.json()) as { data: ReportAtTableMutation }
      mayBeSubscribed = !!data.reportAtTable.subscribed
      if (staying && mayBeSubscribed) await closeNotifications(campaignId)
    } catch {
      // At worst a notification comes that was not needed, or one is five minutes late.
    }
  }

  function stay() {
    const every = mayBeSubscribed ? REPORT_EVERY_MS : ASK_EVERY_MS
    if (!document.hidden && (!isReported || Date.now() - reportedAt >= every)) void report(true)
  }

  function leave() {
    const wasHere = isReported && Date.now() - reportedAt < AT_TABLE_FOR_MS
    if (wasHere && mayBeSubscribed) void report(false)
    isReported = false
  }

  const listening = new AbortController()
  const options = { signal: listening.signal, passive: true, capture: true }
  for (const type of SIGNS_OF_LIFE) addEventListener(type, stay, options)
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : stay()), options)
  addEventListener('pagehide', leave, options)
  renewals.addEventListener('subscribed', () => document.hidden || void report(true), options)
  stay()
  return () => {
    listening.abort()
    leave()
  }
}
