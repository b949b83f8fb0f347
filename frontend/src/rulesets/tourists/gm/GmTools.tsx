import { t } from '~/i18n'
import { useEntities, useEntity } from '~/table/live/hooks'
import { Row, Section } from '~/ui/Layout'
import { Hint, Name } from '~/ui/Text'

import { DECK_ID } from '../entities'
import { CardCounts } from '../hand/CardCounts'
import { CompelAtOnce } from '../sheet/AtAGlance'

export function GmTools() {
  return (
    <>
      <RunningLow />
      <WhereTheCardsAre />
    </>
  )
}

function RunningLow() {
  const low = useEntities('Sleeve', ({ runningLow }) => runningLow)
  const characters = useEntities('Character', ({ id }) => low.some(({ characterId }) => characterId === id))
  if (characters.length === 0) return null
  return (
    <Section level={2} title={t('Low on cards')}>
      <Hint>{t('A Compel that makes life harder pays them one.')}</Hint>
      {characters.map((character) => (
        <Row key={character.id} nowrap justify="space-between">
          <Name>{character.name}</Name>
          <CompelAtOnce character={character} isUrgent />
        </Row>
      ))}
    </Section>
  )
}

function WhereTheCardsAre() {
  const deck = useEntity('Deck', DECK_ID)
  if (!deck) return null
  return (
    <Section level={2} title={t('Where the {total} cards are', { total: deck.cardTotal })}>
      <CardCounts deck={deck} />
    </Section>
  )
}
