import { Drama } from 'lucide-react'

import { t } from '~/i18n'
import { useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'

export function OfferSetButton() {
  return (
    <MoveButton on={useTable()} move="offerCharacterSet" input={{}} icon={Drama}>
      {t('Offer the game’s characters')}
    </MoveButton>
  )
}
