// Which map is on this person's stage: the shown one, unless the GM is preparing another.
import { create } from 'zustand'

import { t } from '~/i18n'
import { useAsOpened } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import { useEntity } from '~/table/live/hooks'
import { makeMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'

import type { GameMap, Point } from './entities'

interface Looking {
  preparingId?: string
  /** A map that is to open with its grid being aligned. */
  aligningId?: string
  isFolded: boolean
  /** The middle of what is in view, where new tokens go. */
  middle?: () => Point | undefined
}

export const useLooking = create<Looking>(() => ({ isFolded: false }))

export function useMapOnStage() {
  const preparingId = useLooking((looking) => looking.preparingId)
  const preparing = useEntity('Map', preparingId)
  const shown = useEntity('Map', (map) => !map.secret)
  return preparing?.opened ? preparing : shown
}

/** For a form: the map that was on the stage when it opened. Another map never takes its place. */
export function useMapAsOpened() {
  const onStage = useMapOnStage()
  const map = useSubject('Map', useAsOpened(onStage?.id))
  return { map, obstacle: map && map === onStage ? undefined : t('That map is no longer on the stage.') }
}

export function lookAt(preparingId: string | undefined, aligningId?: string) {
  useLooking.setState({ preparingId, aligningId, isFolded: false })
  showOnStage('map')
}

export async function openMap(map: GameMap) {
  if (!map.secret) lookAt(undefined)
  else if ((await makeMove('openMap', { mapId: map.id })).ok) lookAt(map.id)
}

export const middleOfView = () => useLooking.getState().middle?.()
