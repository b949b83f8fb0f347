import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react'

import { EarlierLogDocument } from '~/api/generated/table/live/frame'
import { request } from '~/api/http'
import { showRefusal } from '~/api/useAction'
import { usePlugins } from '~/table/game'
import type { LogEntry } from '~/table/live/entities'
import { loadEarlierLog } from '~/table/live/follow'
import { useMySeat } from '~/table/live/hooks'
import { useLiveTable, whereAmI } from '~/table/live/store'

import type { Topic } from './topics'

interface EarlierPages {
  key: string
  entries: LogEntry[]
  hasEarlier: boolean
}

/**
 * The log on one topic. The live log is filtered here. What came before it is filtered by the server, so that a page
 * is full however rare the topic is, and is kept apart, so that the live log never has gaps.
 */
export function useFilteredLog(topic: Topic) {
  const live = useLiveTable((table) => table.log)
  const liveHasEarlier = useLiveTable((table) => table.hasEarlierLog)
  const asSeatId = useLiveTable((table) => table.asSeatId)
  const key = [asSeatId, useMySeat().role, live[0]?.id, topic].join(' ')
  const [pages, setPages] = useState<EarlierPages>()
  const [loading, setLoading] = useState<string>()
  const earlier = pages?.key === key ? pages : undefined

  async function fetchEarlier() {
    const query = usePlugins.getState().game?.earlierLog ?? EarlierLogDocument
    const before = (earlier?.entries[0] ?? live[0])?.id
    if (!topic || !before) return loadEarlierLog(query)
    const answer = await request(query, { ...whereAmI(), before, topic })
    if (!answer.ok) return showRefusal(answer.error)
    const page = answer.data.campaign?.log
    if (!page) return
    return { key, entries: [...page.nodes, ...(earlier?.entries ?? [])], hasEarlier: page.pageInfo.hasPreviousPage }
  }

  const latestKey = useRef(key)
  async function loadEarlier() {
    setLoading(key)
    const fetched = await fetchEarlier()
    if (fetched && latestKey.current === key) setPages(fetched)
    setLoading((current) => (current === key ? undefined : current))
  }

  // The live log may hold little or nothing of the topic.
  const loadFirstPage = useEffectEvent(() => void (topic && liveHasEarlier && !earlier && loadEarlier()))
  useEffect(() => {
    latestKey.current = key
    loadFirstPage()
  }, [key])

  const log = useMemo(() => {
    if (!topic) return live
    const undone = new Set(live.flatMap(({ event }) => ('undoneEntryId' in event ? event.undoneEntryId : [])))
    return [...(earlier?.entries ?? []), ...live].filter(({ id, topics }) => topics.includes(topic) && !undone.has(id))
  }, [live, earlier, topic])

  return { log, hasEarlier: earlier?.hasEarlier ?? liveHasEarlier, isLoading: loading === key, loadEarlier }
}
