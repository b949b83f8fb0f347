import type { GuideFieldsFragment } from '~/api/generated/features/guide/guide'
import type { Entity } from '~/table/live/entities'
import { useEntity } from '~/table/live/hooks'

declare module '~/table/live/entities' {
  interface EntityFields {
    Guide: GuideFieldsFragment
  }
}

export type Guide = Entity<'Guide'>

/** Only the player of a guided scene has one. */
export const useGuide = () => useEntity('Guide', 'guide')
