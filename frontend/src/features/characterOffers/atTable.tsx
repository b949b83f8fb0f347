import { Drama } from 'lucide-react'
import { lazy } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import { useEntities, useIsGm, useMySeat } from '~/table/live/hooks'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Row, Section } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { OfferCards } from './OfferCards'
import { OfferSetButton } from './OfferSetButton'
import { useOffers } from './useOffers'

const openOffers = () => openPanel('characterOffers')

/** On the stage until the player has a character. */
function ForNewcomers() {
  const me = useMySeat()
  const isEmpty = useOffers().length === 0
  const own = useEntities('Character', ({ seatId, presence }) => seatId === me.id && presence !== 'RETIRED')
  if (me.role !== 'PLAYER' || isEmpty || own.length > 0) return null
  return (
    <Section level={2} title={t('Take a character, and play at once')}>
      <OfferCards />
    </Section>
  )
}

function BesideInvite() {
  const offers = useOffers()
  const count = offers.filter(({ taken }) => !taken).length
  return (
    <Section title={t('Ready-made characters')}>
      <div role="status">
        <Hint>
          {count > 0
            ? t('{count, plural, one {# character is} other {# characters are}} on offer.', { count })
            : t('A newcomer who takes a ready-made character can play at once.')}
        </Hint>
      </div>
      <Row>
        {!offers.some(({ fromSet }) => fromSet) && <OfferSetButton />}
        <Button variant="quiet" onPress={openOffers}>
          {t('See the list')}
        </Button>
      </Row>
    </Section>
  )
}

function PartyButton() {
  const isGm = useIsGm()
  if (useOffers().length === 0 || isGm) return null
  return (
    <Button size="sm" icon={Drama} onPress={openOffers}>
      {t('Take a ready-made one')}
    </Button>
  )
}

const OffersDialog = lazy(() => import('./OffersDialog'))

export default {
  Backdrop: ForNewcomers,
  BesideInvite,
  PartyActions: PartyButton,
  panels: [
    { id: 'characterOffers', Component: OffersDialog },
    {
      id: 'keepCharacterOffers',
      menu: { title: () => t('Ready-made characters'), icon: Drama, group: 'people', gmOnly: true },
      Component: OffersDialog,
    },
    { id: 'offerCharacter', Component: lazy(() => import('./OfferOwnDialog')) },
  ],
} satisfies Extension
