import { useEffect } from 'react'

import { CampaignDeckDocument } from '~/api/generated/rulesets/tourists/deck/deck'
import { useEntity, useTableQuery } from '~/table/live/hooks'

import { setCampaignFaces } from '../cards/faces'

/** While this is mounted, every card shows the campaign's own words and pictures. */
export function FollowFaces() {
  const revision = useEntity('Deck', 'deck')?.facesRevision
  const faces = useTableQuery(CampaignDeckDocument, {}, revision).data?.campaign?.deck
  useEffect(() => setCampaignFaces(faces), [faces])
  useEffect(() => () => setCampaignFaces(undefined), [])
  return null
}
