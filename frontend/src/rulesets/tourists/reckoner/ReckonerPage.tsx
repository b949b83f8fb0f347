import { Eraser, X } from 'lucide-react'
import { flushSync } from 'react-dom'

import { StandardChallengeOddsDocument } from '~/api/generated/rulesets/tourists/reckoner/reckoner'
import { useQuery } from '~/api/useQuery'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Disclosure } from '~/ui/Disclosure'
import { Row, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { useIsNarrow } from '~/ui/media'
import { Notice } from '~/ui/Notice'
import { Stepper } from '~/ui/Stepper'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'
import { toast } from '~/ui/toast'

import { Card } from '../cards/Card'
import { type Face, useFace, useStandardDeck } from '../cards/faces'
import { NextDrawOdds, OddsTable } from '../cards/Odds'
import { ReckonedSide } from '../cards/ReckoningBoard'
import { Tally } from '../cards/Tally'
import { cardName } from '../cards/words'
import { WhatBeatsWhat } from '../deck/WhatBeatsWhat'
import { CardPad } from './CardPad'
import { type Layout, type Side, useLayout } from './layout'
import styles from './ReckonerPage.module.css'
import { useReckoning } from './useReckoning'

export default function ReckonerPage() {
  const deck = useStandardDeck()
  const [layout, change] = useLayout()
  const { reckoning, odds, error, reload } = useReckoning(layout)
  const ranks = useQuery(StandardChallengeOddsDocument, {}).data?.challengeOdds
  if (!deck) return <Loading />

  const { attribute, side, withAdded, cards } = layout
  const highest = deck.attributeLadder.length - 1
  const countOn = (wanted: Side) => cards.filter((card) => card.side === wanted).length
  const refusalOf = (face: Face) => {
    if (cards.some(({ key }) => key === face.key)) return t('That card is already on the table.')
    return side === 'gm' && countOn('gm') >= highest ? t('The GM deals at most {highest} cards.', { highest }) : null
  }
  const lay = ({ key }: Face) => {
    flushSync(() => change({ cards: [...cards, { key, side, reversed: false }] }))
    // The next press may be to reverse it, so it must not land under the pad.
    document.querySelector(`[data-card="${key}"]`)?.scrollIntoView({ block: 'nearest' })
  }
  const clear = () => {
    change({ cards: [], side: 'gm' })
    toast(t('The table is cleared.'), { action: { label: t('Undo'), onPress: () => change({ cards, side }) } })
  }

  return (
    <div className={styles.page}>
      <div className={styles.head}>
        <h1>{t('Reckon a Challenge')}</h1>
        <Row justify="space-between" align="end">
          <Stepper
            label={t('Attribute: {word}', { word: deck.attributeLadder[attribute]?.word ?? '' })}
            value={attribute}
            max={highest}
            onChange={(attribute) => change({ attribute })}
          />
          {cards.length > 0 && (
            <Button icon={Eraser} onPress={clear}>
              {t('Clear the table')}
            </Button>
          )}
        </Row>
      </div>
      <div className={styles.tally}>
        {reckoning && cards.length > 0 && <Tally reckoning={reckoning} />}
        {error && (
          <Notice tone="danger">
            {error.message}{' '}
            <Button size="sm" onPress={reload}>
              {t('Try again')}
            </Button>
          </Notice>
        )}
      </div>
      <Stack className={styles.board} gap={4}>
        {odds && reckoning && cards.length > 0 && <NextDrawOdds odds={odds} winning={reckoning.success} />}
        <NamedCards side="gm" label={t('The GM’s cards')} layout={layout} change={change} reckoning={reckoning} />
        <NamedCards
          side="player"
          label={t('The player’s cards')}
          layout={layout}
          change={change}
          reckoning={reckoning}
        />
        <Hint>{t('Press a card to reverse it. For a Trick, take off the covered card and name its cover.')}</Hint>
      </Stack>
      <section className={styles.pad} aria-label={t('Name a card')}>
        <Choices<Side>
          label={t('Whose card')}
          hideLabel
          value={side}
          onChange={(side) => change({ side })}
          options={[
            { value: 'gm', label: t('The GM deals') },
            { value: 'player', label: t('The player draws') },
          ]}
        />
        <CardPad
          faces={withAdded ? [...deck.standardDeck, ...deck.addableCards] : deck.standardDeck}
          refusalOf={refusalOf}
          onPick={lay}
        />
      </section>
      <Stack className={styles.more} gap={3}>
        <Switch
          label={t('With the cards that a GM may add')}
          value={withAdded}
          onChange={(withAdded) => change({ withAdded })}
        />
        <Disclosure title={t('What beats what')}>
          <WhatBeatsWhat />
        </Disclosure>
        <Disclosure title={t('Odds by Rank and Attribute')}>
          {ranks && <OddsTable ranks={ranks} rank={countOn('gm')} attribute={attribute} />}
        </Disclosure>
      </Stack>
    </div>
  )
}

interface NamedCardsProps {
  side: Side
  label: string
  layout: Layout
  change: (change: Partial<Layout>) => void
  reckoning: ReturnType<typeof useReckoning>['reckoning']
}

function NamedCards({ side, label, layout: { cards }, change, reckoning }: NamedCardsProps) {
  const own = cards.filter((card) => card.side === side)
  return (
    <ReckonedSide
      label={label}
      cards={own}
      reckoning={reckoning}
      renderCard={(card) => (
        <NamedCard
          card={card}
          onTurn={() =>
            change({ cards: cards.map((other) => (other === card ? { ...card, reversed: !card.reversed } : other)) })
          }
          onRemove={() => change({ cards: cards.filter((other) => other !== card) })}
        />
      )}
    >
      {own.length === 0 && (
        <span className={styles.empty}>
          {side === 'gm'
            ? t('Name each card that was dealt, by its suit and figure.')
            : t('Then name each card as it is drawn.')}
        </span>
      )}
    </ReckonedSide>
  )
}

function NamedCard({
  card,
  onTurn,
  onRemove,
}: {
  card: Layout['cards'][number]
  onTurn: () => void
  onRemove: () => void
}) {
  const face = useFace(card.key)
  const size = useIsNarrow() ? 'sm' : 'md'
  return (
    <div className={styles.named}>
      <Card card={card} size={size} onPress={onTurn} />
      <Button
        className={styles.remove}
        icon={X}
        label={t('Take off {name}', { name: face ? cardName(face) : '' })}
        onPress={onRemove}
      />
    </div>
  )
}
