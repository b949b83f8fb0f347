import { t } from '~/i18n'
import type { Entity } from '~/table/live/entities'
import { Row, Stack } from '~/ui/Layout'

/** Where the campaign's cards are, by count. */
export function CardCounts({ deck }: { deck: Entity<'Deck'> }) {
  const places = {
    DECK: t('In the deck'),
    SLEEVE: t('In players’ Sleeves'),
    COMPEL: t('In offered Compels'),
    CHALLENGE: t('In Challenges'),
    GM_SLEEVE: t('In the GM’s Sleeves'),
    ASPECT: t('On Aspects'),
    TRAY: t('In the GM’s tray'),
  }
  return (
    <Stack as="ul" gap={0}>
      {deck.cardCounts
        .filter(({ place, count }) => count > 0 || place === 'DECK')
        .map(({ place, count }) => (
          <Row as="li" key={place} justify="space-between">
            {places[place] ?? place} <strong>{count}</strong>
          </Row>
        ))}
    </Stack>
  )
}
