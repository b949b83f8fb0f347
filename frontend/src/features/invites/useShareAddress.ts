import { useEffect } from 'react'

import { ShareAddressDocument } from '~/api/generated/features/invites/share'
import { when } from '~/api/line'
import { useQuery } from '~/api/useQuery'

/** Fetched again on coming back, since the host may have started the server again at another address. */
export function useShareAddress() {
  const { data, error, reload } = useQuery(ShareAddressDocument, {})
  useEffect(() => when('reconnected', reload), [reload])
  useEffect(() => {
    addEventListener('focus', reload)
    return () => removeEventListener('focus', reload)
  }, [reload])
  return { server: data?.server, isKnown: !!(data ?? error) }
}
