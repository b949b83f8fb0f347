import { Calculator, Printer } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { Button, ButtonLink } from '~/ui/Button'
import { Panel, Row, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { CardArt } from '../cards/CardArt'
import { Readings } from '../cards/CardDetail'
import { useStandardDeck } from '../cards/faces'
import { credit } from '../credit'
import { CutOuts } from './CutOuts'
import { DeckGallery } from './DeckGallery'
import { WhatBeatsWhat } from './WhatBeatsWhat'

export default function DeckPage() {
  const deck = useStandardDeck()
  const [withAdded, setWithAdded] = useState(false)
  if (!deck) return <Loading />
  const faces = withAdded ? [...deck.standardDeck, ...deck.addableCards] : deck.standardDeck
  return (
    <Stack gap={6}>
      <Stack gap={3}>
        <h1>{t('The deck')}</h1>
        <p>
          {t(
            'Five suits of nine figures, twenty-one Triumphs, and the Excuse. A card lands upright or reversed, and has a reading for each: a prompt for the story, which never changes the numbers.',
          )}
        </p>
        <Row gap={3}>
          <Button variant="primary" icon={Printer} onPress={() => window.print()}>
            {t('Print cards to cut out')}
          </Button>
          <ButtonLink icon={Calculator} href="#/tourists/reckoner">
            {t('Reckon a Challenge')}
          </ButtonLink>
          <Switch label={t('With the cards that a GM may add')} value={withAdded} onChange={setWithAdded} />
        </Row>
      </Stack>
      <Panel as="section" aria-label={t('What beats what')}>
        <h2>{t('What beats what')}</h2>
        <WhatBeatsWhat />
      </Panel>
      <DeckGallery faces={faces}>
        {(face) => (
          <>
            <CardArt face={face} size="fill" />
            <Readings face={face} />
          </>
        )}
      </DeckGallery>
      <Hint>
        {credit()} {t('These titles, readings and pictures are this table’s own.')}
      </Hint>
      <CutOuts faces={faces} />
    </Stack>
  )
}
