import { BookUser } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'

export default {
  inPreview: true,
  panels: [
    {
      id: 'met',
      menu: { title: () => t('People and places'), icon: BookUser },
      Component: lazy(() => import('./MetDialog')),
    },
    { id: 'metThing', looksUpSubject: true, Component: lazy(() => import('./ThingDialog')) },
  ],
} satisfies Extension
