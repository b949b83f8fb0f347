import { SeatsStillHeldDocument } from '~/api/generated/features/offline/offline'
import { request } from '~/api/http'
import { useAccountRevision } from '~/features/account/useAccount'

import { allCopies, forgetCopies, worksOffline } from './copies'

/** A sign-in can end, and a seat be lost, while this browser is not looking. */
async function forgetLostSeats() {
  const asked = new Set(allCopies().map(({ seatId }) => seatId))
  if (asked.size === 0) return
  const answer = await request(SeatsStillHeldDocument, {})
  if (!answer.ok) return
  const held = answer.data.me?.campaigns.flatMap(({ ownSeats }) => ownSeats.map(({ id }) => id)) ?? []
  forgetCopies(({ seatId }) => asked.has(seatId) && !held.includes(seatId))
}

export function prepareForOffline() {
  if (!worksOffline()) return
  // A browser may refuse, as in a private window, and the app works as well without.
  if (import.meta.env.PROD) navigator.serviceWorker.register('./sw.js').catch(() => undefined)
  useAccountRevision.subscribe(forgetLostSeats)
  void forgetLostSeats()
}
