import type { CharacterOfferFieldsFragment } from '~/api/generated/features/characterOffers/characterOffers'
import { useEntities } from '~/table/live/hooks'
import { oldestFirst } from '~/table/live/order'

declare module '~/table/live/entities' {
  interface EntityFields {
    CharacterOffer: CharacterOfferFieldsFragment
  }
}

export const useOffers = () => [...useEntities('CharacterOffer')].sort(oldestFirst)
