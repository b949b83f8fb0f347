import { Plug } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'

import { WebhookAlarm } from './WebhookAlarm'

export default {
  BarActions: WebhookAlarm,
  panels: [
    {
      id: 'integrations',
      menu: { title: () => t('Apps and streams'), icon: Plug, group: 'setUp' },
      Component: lazy(() => import('./IntegrationsDialog')),
    },
  ],
} satisfies Extension
