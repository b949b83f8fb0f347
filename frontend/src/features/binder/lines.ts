// The binder's lists. They are fetched, and fetched again when the live view says that they have changed.
import { useEffect, useState } from 'react'

import {
  type BinderFieldsFragment,
  type BinderLineFragment,
  BinderLinesDocument,
} from '~/api/generated/features/binder/binder'
import { type Refusal, request } from '~/api/http'
import { beforeRetrying } from '~/api/line'
import { useNotebook } from '~/features/notes/notebook'
import { useEntity } from '~/table/live/hooks'
import { useLiveTable, whereAmI } from '~/table/live/store'

declare module '~/table/live/entities' {
  interface EntityFields {
    Binder: BinderFieldsFragment
  }
}

export type Line = BinderLineFragment
export type Kind = Line['kind']

export const PAGE = 50
const LONGEST_PAGE = 200
/** The most scenes that a campaign can have prepared. */
const ALL_SCENES = 500

interface Wanted {
  kinds?: Kind[]
  matching?: string
  ids?: readonly string[]
}

interface Lines {
  lines?: Line[]
  total: number
  error?: Refusal
}

export const useBinder = () => useEntity('Binder', 'binder')

async function fetchLines({ ids, ...wanted }: Wanted, most: number): Promise<Lines> {
  const lines: Line[] = []
  for (;;) {
    const page = { offset: lines.length, count: Math.min(LONGEST_PAGE, most - lines.length) }
    const answer = await request(BinderLinesDocument, { ...whereAmI(), ...wanted, ids: ids && [...ids], ...page })
    if (!answer.ok) return { total: 0, error: answer.error }
    const { items = [], totalCount = 0 } = answer.data.campaign?.binder ?? {}
    lines.push(...items)
    if (items.length === 0 || lines.length >= Math.min(most, totalCount)) return { lines, total: totalCount }
  }
}

/** The last answer stays while the next is on its way, so a list does not flicker as one types. `isFresh` tells them apart. */
export function useLines(wanted: Wanted, most = PAGE) {
  const key = JSON.stringify(wanted)
  const hasNotes = !wanted.kinds || wanted.kinds.includes('NOTE')
  const notesRevision = useNotebook()?.notesRevision
  const snapshots = useLiveTable((table) => table.snapshots)
  const revision = [snapshots, useBinder()?.binderRevision, hasNotes && notesRevision].join()
  const [found, setFound] = useState<Lines & { asked?: string }>({ total: 0 })
  const [tries, setTries] = useState(0)
  const asked = `${key} ${revision}`

  useEffect(() => {
    let isWanted = true
    void fetchLines(JSON.parse(key) as Wanted, most).then((answer) => {
      if (!isWanted) return
      setFound((last) => (answer.error ? { ...last, error: answer.error } : { ...answer, asked }))
      if (answer.error?.code === 'UNREACHABLE') void beforeRetrying(3000).then(() => isWanted && setTries(tries + 1))
    })
    return () => {
      isWanted = false
    }
  }, [key, asked, most, tries])

  return { ...found, isFresh: found.asked === asked }
}

/** Every prepared scene, in the GM's order. */
export const usePreparedScenes = () => useLines({ kinds: ['SCENE'] }, ALL_SCENES)

/** The scene after the one in play, or with none in play the first. */
export function nextScene(scenes: readonly Line[], inPlayId: string | undefined) {
  const others = scenes.filter(({ id }) => id !== inPlayId)
  return scenes[scenes.findIndex(({ id }) => id === inPlayId) + 1] ?? others.at(0)
}
