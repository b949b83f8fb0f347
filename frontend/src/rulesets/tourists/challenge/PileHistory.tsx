import { Layers2 } from 'lucide-react'

import { rich, t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { Button } from '~/ui/Button'
import { Stack } from '~/ui/Layout'
import { Popover } from '~/ui/Popover'
import { Prose } from '~/ui/Text'

import { InlineCard } from '../cards/Card'
import type { Pile } from '../entities'
import styles from './Sides.module.css'

/** Lifts the covers of one place, from the top down to the card that was drawn. */
export function PileHistory({ pile }: { pile: Pile }) {
  const count = pile.covers.length
  const label = t('Look under {count, plural, one {the # cover} other {the # covers}}', { count })
  return (
    <Popover
      label={label}
      trigger={
        <Button size="sm" icon={Layers2} className={styles.covers} aria-label={label}>
          {count}
        </Button>
      }
    >
      <Stack as="ol" gap={3}>
        {[...pile.covers].reverse().map((cover) => (
          <Cover key={cover.card.key} {...cover} />
        ))}
        <li>{rich('At the bottom: {card}', { card: <InlineCard key="card" card={pile.drawn} /> })}</li>
      </Stack>
    </Popover>
  )
}

function Cover({ card, trick }: Pile['covers'][number]) {
  const [character, seat] = [useEntity('Character', trick.characterId), useEntity('Seat', trick.seatId)]
  const story = [trick.escaped, trick.instead, trick.how].filter(Boolean).join('\n')
  return (
    <Stack as="li" gap={1}>
      <p>
        {rich('{card}, laid by <bdi>{name}</bdi> with “<bdi>{aspect}</bdi>”', {
          card: <InlineCard key="card" card={card} />,
          name: (character ?? seat)?.name ?? t('someone who has left'),
          aspect: trick.aspectText,
        })}
      </p>
      {story && <Prose>{story}</Prose>}
    </Stack>
  )
}
