import { BookOpenText } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'

export default {
  panels: [
    {
      id: 'downloads',
      menu: { title: () => t('Story and downloads'), icon: BookOpenText, group: 'story' },
      Component: lazy(() => import('./DownloadsDialog')),
    },
  ],
} satisfies Extension
