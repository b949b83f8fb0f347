import type { ShownHandoutFieldsFragment, TrackFieldsFragment } from '~/api/generated/features/scenes/scenes'
import type { Entity } from '~/table/live/entities'
import { useEntities } from '~/table/live/hooks'

declare module '~/table/live/entities' {
  interface EntityFields {
    Track: TrackFieldsFragment
    ShownHandout: ShownHandoutFieldsFragment
  }
}

export type Track = Entity<'Track'>

export const useTracks = (sceneId: string | undefined) => useEntities('Track', (it) => it.trackSceneId === sceneId)

export const useShownHandout = () => useEntities('ShownHandout').at(0)
