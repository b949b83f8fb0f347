import { Unplug } from 'lucide-react'

import { t } from '~/i18n'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'

import { useWebhooks } from './useWebhooks'

/** One failure is usually mended by the next try. */
const FAILURES_WORTH_A_WARNING = 3

export function WebhookAlarm() {
  const { webhooks } = useWebhooks(30_000)
  if (!webhooks?.some(({ stopped, failures }) => stopped || failures >= FAILURES_WORTH_A_WARNING)) return null
  return (
    <Button
      size="sm"
      variant="danger"
      icon={Unplug}
      label={t('A webhook is failing')}
      onPress={() => openPanel('integrations', 'webhooks')}
    />
  )
}
