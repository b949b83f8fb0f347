import type { StoreApi } from 'zustand'

import {
  EarlierLogDocument,
  type EarlierLogQuery,
  type EarlierLogQueryVariables,
  WhoIsOnlineDocument,
} from '~/api/generated/table/live/frame'
import { type Operation, request } from '~/api/http'
import { subscribe } from '~/api/socket'
import { showRefusal } from '~/api/useAction'

import { type Frame, isA, type LogEntry } from './entities'
import { MOST_LOOKED_UP, useAtHand, useLookUps } from './lookUp'
import { NOTHING, type Source, Sources } from './sources'
import { emptyTable, useLiveTable, whereAmI } from './store'

type Following = {
  campaignId: string
  asSeatId?: string | null
  scope?: 'EVERYTHING' | 'IN_PLAY'
  about?: string | string[] | null
  partSize?: number | null
}

export type TableSubscription = Operation<{ tableChanged: Frame }, Following>

/** Small enough that each part crosses a slow line in a second or two. */
const ENTITIES_IN_A_PART = 40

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
  useLookUps.setState({ answered: [] })
  const sources = new Sources()
  const apply = (source: Source, frame: Frame) => useLiveTable.setState((table) => sources.apply(table, source, frame))
  const join = joiningParts((arrived) => useLiveTable.setState({ arrived }))
  const variables: Following = { ...whereAmI(), partSize: ENTITIES_IN_A_PART }
  const stopFrames = subscribe(subscription, variables, {
    onData({ tableChanged }) {
      const frame = join(tableChanged)
      if (!frame) return
      apply('inPlay', frame)
      forgetWhatWasAtHandInAnotherScene()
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
  const stopAtHand = followThings(
    subscription,
    useAtHand,
    ({ ids }) => ids,
    (frame) => apply('atHand', frame),
  )
  const stopLookUps = followThings(
    subscription,
    useLookUps,
    ({ wanted }) => wanted.flat(),
    (frame, ids) => {
      apply('lookedUp', frame)
      if (frame.reset) useLookUps.setState({ answered: ids })
    },
  )
  return () => {
    for (const stop of [stopFrames, stopSignals, stopAtHand, stopLookUps]) stop()
  }
}

/** Gives each whole frame, and nothing while a snapshot's parts are still coming. */
function joiningParts(onProgress: (share: number) => void) {
  let parts: Frame[] = []
  return (frame: Frame): Frame | undefined => {
    if (!frame.reset && parts.length === 0) return frame
    parts = frame.reset ? [frame] : [...parts, frame]
    if (frame.partsToCome) return void onProgress(parts.length / (parts.length + frame.partsToCome))
    const upserts = parts.flatMap((part) => part.upserts)
    parts = []
    return { ...frame, reset: true, upserts }
  }
}

/** One subscription for all the ids that a store asks for, which is made again when they change. */
function followThings<State>(
  subscription: TableSubscription,
  store: StoreApi<State>,
  idsIn: (state: State) => readonly string[],
  onFrame: (frame: Frame, ids: string[]) => void,
) {
  let following = ''
  let stopFrames: (() => void) | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function follow() {
    const ids = [...new Set(idsIn(store.getState()))].slice(-MOST_LOOKED_UP).sort()
    if (ids.join() === following) return
    following = ids.join()
    stopFrames?.()
    stopFrames = undefined
    if (ids.length === 0) return onFrame(NOTHING, ids)
    const join = joiningParts(() => undefined)
    const variables: Following = { ...whereAmI(), scope: 'EVERYTHING', about: ids, partSize: ENTITIES_IN_A_PART }
    const onData = ({ tableChanged }: { tableChanged: Frame }) => {
      const frame = join(tableChanged)
      if (frame) onFrame(frame, ids)
    }
    stopFrames = subscribe(subscription, variables, { onData })
  }

  follow()
  // One render may unmount some look-ups and mount others.
  const stopWatching = store.subscribe(() => {
    clearTimeout(timer)
    timer = setTimeout(follow)
  })
  return () => {
    clearTimeout(timer)
    stopWatching()
    stopFrames?.()
  }
}

function forgetWhatWasAtHandInAnotherScene() {
  const { campaignId, byType } = useLiveTable.getState()
  const sceneId = byType.Scene?.find((scene) => isA(scene, 'Scene') && scene.inPlay)?.id ?? campaignId
  if (useAtHand.getState().sceneId !== sceneId) useAtHand.setState({ ids: [], sceneId })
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
