import { useEffect } from 'react'

import type { Character } from '~/table/live/entities'
import { useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

import { keepCopy, type SheetSection } from './copies'

/** For a game's `OfflineSheet`. Empty lines and sections are left out. Give no sections until all have loaded. */
export function useKeepCopy({ id: characterId, name }: Character, sections: SheetSection[] | undefined) {
  const seatId = useLiveTable((table) => table.seatId)
  const campaignName = useTable().name
  const filled = sections
    ?.map(({ title, lines }) => ({ title, lines: lines.filter(({ text }) => text?.trim()) }))
    .filter(({ lines }) => lines.length > 0)
  const stored = JSON.stringify(filled ?? null)
  useEffect(() => {
    const sections = JSON.parse(stored) as SheetSection[] | null
    if (sections) keepCopy({ seatId, characterId, name, campaignName, savedAt: new Date().toISOString(), sections })
  }, [seatId, characterId, name, campaignName, stored])
}
