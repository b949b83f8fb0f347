import { Copy } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import { openForm } from '~/table/forms/openForm'
import { useAnyEntity } from '~/table/live/hooks'
import { MoveMenuItem } from '~/table/moves/MoveButton'

import type { Copied } from './CopyDialog'

const CopyDialog = lazy(() => import('./CopyDialog'))

/** For the GM alone. */
export function CopyMenuItem(copied: Copied) {
  return (
    <MoveMenuItem
      on={useAnyEntity('binder')}
      move="copyToCampaign"
      icon={Copy}
      onPress={() => openForm((onClose) => <CopyDialog {...copied} onClose={onClose} />)}
    >
      {t('Copy to another campaign…')}
    </MoveMenuItem>
  )
}
