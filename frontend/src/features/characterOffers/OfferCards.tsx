import { Trash2 } from 'lucide-react'

import { Summary } from '~/features/shelf/Summary'
import { t } from '~/i18n'
import type { Entity } from '~/table/live/entities'
import { MoveButton } from '~/table/moves/MoveButton'
import { showOnStage } from '~/table/navigation'
import { Avatar } from '~/ui/Avatar'
import { Badge } from '~/ui/Badge'
import { Disclosure } from '~/ui/Disclosure'
import { Grid, Stack } from '~/ui/Layout'
import { Prose } from '~/ui/Text'
import { toast } from '~/ui/toast'

import styles from './Offers.module.css'
import { useOffers } from './useOffers'

export function OfferCards() {
  return (
    <Grid as="ul" min="17rem" gap={3}>
      {useOffers().map((offer) => (
        <OfferCard key={offer.id} offer={offer} />
      ))}
    </Grid>
  )
}

function OfferCard({ offer }: { offer: Entity<'CharacterOffer'> }) {
  const { name, pitch, portraitUrl, summaryLines, taken } = offer
  const input = { characterOfferId: offer.id }
  function welcome() {
    showOnStage()
    toast(t('{name} is yours. Their sheet is in the party.', { name }))
  }
  return (
    <li className={styles.offer} aria-label={name}>
      <Avatar name={name} pictureUrl={portraitUrl} />
      <span>
        <bdi className={styles.name}>{name}</bdi> {taken && <Badge>{t('Taken')}</Badge>}
      </span>
      <MoveButton
        on={offer}
        move="takeCharacter"
        input={input}
        size="sm"
        variant="primary"
        aria-label={t('Take {name}', { name })}
        onDone={welcome}
      >
        {t('Take')}
      </MoveButton>
      <MoveButton
        on={offer}
        move="removeCharacterOffer"
        input={input}
        size="sm"
        variant="quiet"
        icon={Trash2}
        label={t('Take {name} off the list', { name })}
      />
      <Stack gap={1} className={styles.about}>
        {pitch && <Prose>{pitch}</Prose>}
        <Disclosure title={t('Their sheet')} startsOpen={!pitch}>
          <Summary lines={summaryLines} />
        </Disclosure>
      </Stack>
    </li>
  )
}
