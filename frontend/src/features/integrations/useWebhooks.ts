import { useEffect } from 'react'

import { WebhooksDocument } from '~/api/generated/features/integrations/integrations'
import { useQuery } from '~/api/useQuery'
import { useIsGm, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

/** Deliveries are not moves, so no frame tells of them: a campaign that has webhooks is asked again and again. */
export function useWebhooks(everyMs: number) {
  const { id: campaignId, expiresAt } = useTable()
  const lastChange = useLiveTable((table) => table.log.findLast(({ event }) => event.kind.startsWith('Webhook'))?.id)
  const { data, error, reload } = useQuery(
    WebhooksDocument,
    useIsGm() && !expiresAt ? { campaignId } : null,
    lastChange,
  )
  useEffect(() => {
    if (!data?.webhooks.length) return
    const timer = setTimeout(reload, everyMs)
    return () => clearTimeout(timer)
  }, [data, error, everyMs, reload])
  return { webhooks: data?.webhooks, error }
}
