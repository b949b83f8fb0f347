import { useEffect, useState } from 'react'

import {
  type HitFragment,
  SearchDocument,
  type SearchQueryVariables,
  SessionsToSearchDocument,
} from '~/api/generated/features/search/search'
import { type Refusal, request } from '~/api/http'
import { whereAmI } from '~/table/live/store'

const PAUSE_IN_TYPING_MS = 300
const SCREENFUL = 20

export type Wanted = Pick<SearchQueryVariables, 'text' | 'kinds' | 'sessionId' | 'characterId'>

interface Found {
  key: string
  hits: HitFragment[]
  /** Undefined before the first page, and null after the last. */
  cursor?: string | null
  /** It reads on by itself until it has this many. */
  enough: number
  error?: Refusal
}

/** The server reads a stretch at a time, so this asks again until it has a screenful or the end. Null finds nothing. */
export function useSearch(wanted: Wanted | null) {
  const key = JSON.stringify(wanted)
  const [found, setFound] = useState<Found>({ key, hits: [], enough: SCREENFUL })
  if (found.key !== key) setFound({ key, hits: [], enough: SCREENFUL })
  const { hits, cursor, error } = found
  const isSearching = !!wanted && !error && cursor !== null && hits.length < found.enough

  useEffect(() => {
    if (!isSearching) return
    let isWanted = true
    async function readOn() {
      const answer = await request(SearchDocument, { ...whereAmI(), ...(JSON.parse(key) as Wanted), after: cursor })
      if (!isWanted) return
      if (!answer.ok) return setFound((last) => ({ ...last, error: answer.error }))
      const page = answer.data.campaign?.search
      setFound((last) => ({ ...last, hits: [...last.hits, ...(page?.hits ?? [])], cursor: page?.nextCursor ?? null }))
    }
    const timer = setTimeout(readOn, cursor ? 0 : PAUSE_IN_TYPING_MS)
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [key, cursor, isSearching])

  const findMore = () => setFound({ ...found, error: undefined, enough: hits.length + SCREENFUL })
  return { hits, error, isSearching, findMore: wanted && !isSearching && cursor !== null ? findMore : undefined }
}

/** Every session so far, the latest first. */
export function useSessions() {
  const [sessions, setSessions] = useState<{ id: string; number: number }[]>([])
  useEffect(() => {
    async function read(later: typeof sessions): Promise<void> {
      const answer = await request(SessionsToSearchDocument, { ...whereAmI(), before: later.at(-1)?.id })
      const page = answer.ok ? answer.data.campaign?.sessions : undefined
      const all = [...later, ...(page?.nodes.toReversed() ?? [])]
      return page?.pageInfo.hasPreviousPage ? read(all) : setSessions(all)
    }
    void read([])
  }, [])
  return sessions
}
