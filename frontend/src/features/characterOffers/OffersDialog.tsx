import { Drama, Library } from 'lucide-react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useIsGm, useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'

import { OfferCards } from './OfferCards'
import { OfferSetButton } from './OfferSetButton'
import { useOffers } from './useOffers'

/** The GM keeps the list here, and a player who has a character already can take another. */
export default function OffersDialog({ onClose }: PanelProps) {
  const table = useTable()
  const isGm = useIsGm()
  const isEmpty = useOffers().length === 0
  const footer = (
    <>
      <MoveButton on={table} move="offerCharacter" icon={Library} onPress={() => openPanel('offerCharacter')}>
        {t('Offer one of my own')}
      </MoveButton>
      <OfferSetButton />
    </>
  )
  return (
    <Dialog size="lg" title={t('Ready-made characters')} footer={isGm ? footer : undefined} onClose={onClose}>
      {isEmpty ? (
        <EmptyState icon={Drama} title={t('Nobody is on offer')}>
          {isGm && t('A newcomer who takes a ready-made character can play at once.')}
        </EmptyState>
      ) : (
        <OfferCards />
      )}
    </Dialog>
  )
}
