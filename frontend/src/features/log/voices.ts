// Whom a seat can speak as.
import { useMemo } from 'react'

import { type SpeakerFragment, WholeCastDocument } from '~/api/generated/features/log/log'
import { locale } from '~/i18n'
import { useEntities, useMySeat, useTableQuery } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

/** A character's id, or one of the three below. */
export type VoiceId = string
export const MYSELF = ''
export const NARRATOR = 'NARRATOR'
/** The GM's "A voice", for someone whom the players have yet to meet. */
export const UNNAMED = 'UNNAMED'

export const isCharacter = (voiceId: VoiceId) => ![MYSELF, NARRATOR, UNNAMED].includes(voiceId)

export interface Speaker {
  id: string
  name: string
  secret: boolean
  portraitUrl?: string | null
}

/**
 * This seat's characters, with those of the live view first. The GM's others are in the binder, and are fetched while
 * they are wanted: `isCastWhole` says whether they have come.
 */
export function useCast(wantsAll: boolean): { cast: readonly Speaker[]; isCastWhole: boolean } {
  const me = useMySeat()
  const isGm = me.role === 'GM'
  const inView = useEntities('Character')
  const lastChange = useLiveTable(
    ({ log }) => log.findLast(({ event }) => /^(Character(?!Spoke|Acted)|Presence|SlipUndone)/.test(event.kind))?.id,
  )
  const isFetched = isGm && wantsAll
  const all = useTableQuery(WholeCastDocument, isFetched ? {} : null, lastChange).data?.campaign?.entities
  const cast = useMemo(() => {
    const seen = new Set(inView.map(({ id }) => id))
    const others = ((all ?? []) as SpeakerFragment[]).filter(({ id }) => !seen.has(id))
    others.sort((a, b) => a.name.localeCompare(b.name, locale, { numeric: true }))
    const own = isGm ? null : me.id
    return [...inView, ...others].filter(({ seatId, presence }) => seatId === own && presence !== 'RETIRED')
  }, [inView, all, isGm, me.id])
  return { cast, isCastWhole: !isGm || !!all }
}
