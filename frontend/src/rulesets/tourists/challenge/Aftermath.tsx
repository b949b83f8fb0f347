import { Feather, StickyNote, X } from 'lucide-react'
import { useEffect, useRef } from 'react'

import { t } from '~/i18n'
import { useEntity, useMySeat } from '~/table/live/hooks'
import { refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { IndexCard } from '~/ui/IndexCard'
import { Row } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import { Card } from '../cards/Card'
import { Tally } from '../cards/Tally'
import type { Challenge, Pile } from '../entities'
import { Stakes } from './Terms'

/** A Challenge that was settled or conceded, until it has been told and put away. */
export function Aftermath({ challenge }: { challenge: Challenge }) {
  const { id, reckoning, narration } = challenge
  const { name = '', seatId } = useEntity('Character', challenge.characterId) ?? {}
  // It takes the place of a taller mat, which would leave its player looking at what lies under it.
  const place = useRef<HTMLDivElement>(null)
  const isMineToTell = useMySeat().id === seatId && !narration
  useEffect(() => {
    if (isMineToTell) place.current?.scrollIntoView({ block: 'nearest' })
  }, [isMineToTell])
  const eyebrow = !reckoning
    ? t('{name} conceded', { name })
    : reckoning.success
      ? t('{name} succeeded', { name })
      : t('{name} failed', { name })
  const row = (piles: readonly Pile[]) => piles.map(({ top }) => <Card key={top.key} card={top} size="xs" />)
  return (
    <div ref={place}>
      <IndexCard
        role="region"
        aria-label={eyebrow}
        data-entity={id}
        eyebrow={eyebrow}
        tone={!reckoning ? 'neutral' : reckoning.success ? 'good' : 'danger'}
        title={challenge.objective || t('An unwritten Objective')}
        actions={
          <MoveButton
            on={challenge}
            move="putAwayChallenge"
            input={{ challengeId: id }}
            size="sm"
            icon={X}
            label={t('Put the Challenge away')}
          />
        }
      >
        {narration ? <Prose>{narration}</Prose> : <Stakes challenge={challenge} />}
        {reckoning && !narration && (
          <Row gap={1}>
            {row(challenge.gmPiles)}
            {challenge.gmPiles.length > 0 && <Hint>{t('against')}</Hint>}
            {row(challenge.playerPiles)}
          </Row>
        )}
        {reckoning && <Tally reckoning={reckoning} />}
        {challenge.moves.length > 0 && (
          <Row>
            <MoveButton
              on={challenge}
              move="narrateChallenge"
              size="sm"
              variant={narration ? 'secondary' : 'primary'}
              icon={Feather}
              onPress={() => openPanel('narrateChallenge', id)}
            >
              {narration ? t('Retell') : t('Narrate')}
            </MoveButton>
            {!refusalOf(challenge, 'writeOutcomeAspect') && (
              <MoveButton
                on={challenge}
                move="writeOutcomeAspect"
                size="sm"
                icon={StickyNote}
                onPress={() => openPanel('outcomeAspect', id)}
              >
                {challenge.advantageId ? t('Name the Advantage') : t('Write the outcome')}
              </MoveButton>
            )}
            {!refusalOf(challenge, 'writeCostAspect') && (
              <MoveButton
                on={challenge}
                move="writeCostAspect"
                size="sm"
                icon={StickyNote}
                onPress={() => openPanel('costAspect', id)}
              >
                {t('Write the Cost')}
              </MoveButton>
            )}
          </Row>
        )}
      </IndexCard>
    </div>
  )
}
