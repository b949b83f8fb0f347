import { ChartColumn } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'

export default {
  inPreview: true,
  panels: [
    {
      id: 'glance',
      menu: { title: () => t('The campaign at a glance'), icon: ChartColumn, group: 'story' },
      Component: lazy(() => import('./GlanceDialog')),
    },
  ],
} satisfies Extension
