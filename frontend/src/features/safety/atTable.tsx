import { Hand } from 'lucide-react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'

import { SafetyBanners } from './SafetyBanners'
// Not lazy: the request for its code would show in a proxy's log, just before a pause.
import { SafetyDialog } from './SafetyDialog'

function SafetyButton() {
  const open = () => openPanel('safety')
  return <MoveButton on={useTable()} move="pauseTable" icon={Hand} label={t('Safety tools')} onPress={open} />
}

export default {
  inPreview: true,
  BarActions: SafetyButton,
  Banner: SafetyBanners,
  panels: [{ id: 'safety', Component: SafetyDialog }],
} satisfies Extension
