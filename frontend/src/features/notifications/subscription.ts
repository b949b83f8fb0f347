// This browser's push subscription. It has one for the whole site, and the server is told of it for each campaign.
import { useSyncExternalStore } from 'react'

import {
  NotificationSettingsDocument,
  SubscribeToPushDocument,
  UnsubscribeFromPushDocument,
} from '~/api/generated/features/notifications/notifications'
import { type Answer, mutate, pause, refusalFrom, request } from '~/api/http'
import { t } from '~/i18n'
import { useMySeat, useTable } from '~/table/live/hooks'
import { recall, remember, watchStorage } from '~/ui/storage'

import { explain, pushObstacle } from './obstacles'

/** It holds the seat that opted in, so that someone else who signs in here does not inherit the choice. */
const CHOICE = 'push:'
const PATIENCE_MS = 30_000

const failure = (message: string) => ({ ok: false, error: refusalFrom({ message }) }) as const
const watchChoices = (listener: () => void) => watchStorage(CHOICE, listener)

/** Whether this person switched notifications on for this table, in this browser. */
export function useWantsPush() {
  const [{ id: campaignId }, me] = [useTable(), useMySeat()]
  const seatId = useSyncExternalStore(watchChoices, () => recall<string>(CHOICE + campaignId))
  return !!seatId && [me.id, ...me.sharedWithSeatIds].includes(seatId)
}

async function browsersSubscription(pushKey: string) {
  const key = Uint8Array.from(atob(pushKey.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0))
  const { pushManager } = await navigator.serviceWorker.ready
  const held = await pushManager.getSubscription()
  if (held && new Uint8Array(held.options.applicationServerKey ?? []).join() === key.join()) return held.toJSON()
  // A browser refuses a second key, as when another server has taken over this address.
  await held?.unsubscribe()
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON()
}

async function subscribe(campaignId: string, pushKey: string): Promise<Answer<unknown>> {
  const made = await Promise.race([browsersSubscription(pushKey).catch(() => undefined), pause(PATIENCE_MS)])
  const [endpoint, p256dh, auth] = [made?.endpoint, made?.keys?.p256dh, made?.keys?.auth]
  if (endpoint && p256dh && auth) return mutate(SubscribeToPushDocument, { campaignId, endpoint, p256dh, auth })
  return failure(
    t('The browser could not reach its push service. Check the connection, and that push is on in its settings.'),
  )
}

/** Call it straight from a press: Safari asks for permission at no other time. */
export async function turnPushOn(campaignId: string, seatId: string, pushKey: string) {
  const permission = await Notification.requestPermission()
  if (permission === 'denied') return failure(explain('denied'))
  if (permission !== 'granted')
    return failure(t('The browser asked whether to allow notifications, and got no answer.'))
  const answer = await subscribe(campaignId, pushKey)
  if (answer.ok) remember(CHOICE + campaignId, seatId)
  return answer
}

export async function turnPushOff(campaignId: string) {
  const answer = await mutate(UnsubscribeFromPushDocument, { campaignId })
  if (answer.ok) remember(CHOICE + campaignId, undefined)
  return answer
}

/** The browser may have changed its subscription since the last visit, and the person their language or sign-in. */
export async function renewPush(campaignId: string) {
  if (pushObstacle() || Notification.permission !== 'granted') return void (await turnPushOff(campaignId))
  const answer = await request(NotificationSettingsDocument, { campaignId })
  if (answer.ok && recall(CHOICE + campaignId)) await subscribe(campaignId, answer.data.notificationSettings.pushKey)
}
