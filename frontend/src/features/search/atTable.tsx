import { Search } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { useIsNarrow } from '~/ui/media'

function SearchButton() {
  return useIsNarrow() ? null : <Button icon={Search} label={t('Search')} onPress={() => openPanel('search')} />
}

export default {
  inPreview: true,
  BarActions: SearchButton,
  panels: [
    { id: 'search', menu: { title: () => t('Search'), icon: Search }, Component: lazy(() => import('./SearchDialog')) },
  ],
} satisfies Extension
