import { Check, Star, X } from 'lucide-react'

import { rich, t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { makeMove, offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { usePendingCount } from '~/table/moves/pending'
import { Button } from '~/ui/Button'
import { Row, Stack } from '~/ui/Layout'
import { Menu, MenuItem, MenuSection } from '~/ui/Menu'
import { Hint } from '~/ui/Text'

import { suitName, SUITS } from '../cards/words'
import type { Challenge } from '../entities'
import { GameTerm } from '../GameTerm'

/** The Specialty that the player brings, and the GM's answer. */
export function ProposedSpecialty({ challenge }: { challenge: Challenge }) {
  const { specialty, id: challengeId } = challenge
  if (!specialty) return null
  const values = {
    term: <GameTerm key="term" of="specialty" />,
    text: specialty.text,
    use: specialty.standIn ? t('{suit} stands in', { suit: suitName(specialty.standIn) }) : t('adds 2'),
  }
  return (
    <Stack gap={1}>
      <Hint>
        {specialty.agreed
          ? rich('{term}, agreed ({use}): <bdi>{text}</bdi>', values)
          : rich('{term}, proposed ({use}): <bdi>{text}</bdi>', values)}
      </Hint>
      {challenge.challengeState === 'FRAMING' && (
        <Row>
          {!specialty.agreed && (
            <MoveButton
              on={challenge}
              move="answerSpecialty"
              input={{ challengeId, agreed: true }}
              size="sm"
              icon={Check}
            >
              {t('Agree')}
            </MoveButton>
          )}
          <MoveButton
            on={challenge}
            move="answerSpecialty"
            input={{ challengeId, agreed: false }}
            size="sm"
            variant="quiet"
            icon={X}
          >
            {t('Decline')}
          </MoveButton>
          <MoveButton
            on={challenge}
            move="proposeSpecialty"
            input={{ challengeId, aspectId: null }}
            size="sm"
            variant="quiet"
            icon={X}
          >
            {t('Take it back')}
          </MoveButton>
        </Row>
      )}
    </Stack>
  )
}

export function ProposeSpecialty({ challenge }: { challenge: Challenge }) {
  const specialties = useEntities(
    'Aspect',
    ({ holderId, aspectKind }) => holderId === challenge.characterId && aspectKind === 'SPECIALTY',
  )
  const isPending = usePendingCount('proposeSpecialty', { challengeId: challenge.id }) > 0
  if (!offers(challenge, 'proposeSpecialty') || challenge.specialty) return null
  return (
    <Menu
      trigger={
        <Button icon={Star} isPending={isPending}>
          {t('Use a Specialty')}
        </Button>
      }
    >
      {specialties.map(({ id: aspectId, text }) => (
        <MenuSection key={aspectId} title={text}>
          {[undefined, ...SUITS.filter((suit) => suit !== challenge.attribute)].map((standIn) => (
            <MenuItem
              key={standIn ?? ''}
              onAction={() => makeMove('proposeSpecialty', { challengeId: challenge.id, aspectId, standIn })}
            >
              {standIn ? t('Let {suit} stand in', { suit: suitName(standIn) }) : t('Add 2 to the Attribute')}
            </MenuItem>
          ))}
        </MenuSection>
      ))}
    </Menu>
  )
}
