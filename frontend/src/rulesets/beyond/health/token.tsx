import { Dices, Swords, Shield } from 'lucide-react'

import { t } from '~/i18n'
import type { TokenParts } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { entitiesOf } from '~/table/live/hooks'
import type { LiveTable } from '~/table/live/store'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Row } from '~/ui/Layout'

import { useHealth } from '../entities'
import { isFight } from '../fights/attacks'
import { GroupActions } from '../fights/GroupActions'
import { AttackATarget, AttackWithTrope } from '../fights/QuickAttacks'
import { openUsualNumber } from '../fights/UsualNumber'
import { openAttempt, type Preset, useAttacks } from '../rolls/attempt'
import { HealthRow } from './Health'
import { HealthRing } from './HealthRing'

function useCondition(character: Character) {
  const health = useHealth(character.id)
  return health && { status: health.healthText, isDown: health.knockedOut }
}

function healthOf(characterId: string, table: LiveTable) {
  const health = entitiesOf('Health', table).find((each) => each.characterId === characterId)
  return health && { slots: health.injurySlots, isHidden: health.healthHidden, isDown: health.knockedOut }
}

function Badge({ character }: { character: Character }) {
  const health = useHealth(character.id)
  return health?.injurySlots && <HealthRing slots={health.injurySlots} />
}

/** Your own token attacks, and anyone else's is attacked. */
function Actions({ character, onDone }: { character: Character; onDone: () => void }) {
  const { own, onThem } = useAttacks(character)
  const characterId = character.id
  const health = useHealth(characterId)
  const open = (preset: Preset) => () => {
    onDone()
    openAttempt(preset)
  }
  const attack = { size: 'sm', icon: Swords } as const
  return (
    <>
      <Row justify="space-between">
        <HealthRow character={character} />
        <MoveButton
          on={health}
          move="setUsualTargetNumber"
          size="sm"
          icon={Shield}
          label={t('Number to hit them')}
          onPress={() => {
            onDone()
            openUsualNumber([character])
          }}
        />
      </Row>
      <AttackATarget character={character} onDone={onDone} />
      <AttackWithTrope character={character} onDone={onDone} />
      {offers(own.on, own.move) ? (
        <Row>
          <MoveButton {...own} size="sm" icon={Dices} onPress={open({ characterId })}>
            {t('Attempt')}
          </MoveButton>
          <MoveButton {...own} {...attack} onPress={open({ characterId, isAttack: true })}>
            {t('Make an attack')}
          </MoveButton>
        </Row>
      ) : (
        <MoveButton
          {...onThem}
          {...attack}
          variant={health?.attacksAgreed ? 'quiet' : 'primary'}
          onPress={open({ targetId: characterId })}
        >
          {health?.attacksAgreed ? t('Attack them another way') : t('Attack them')}
        </MoveButton>
      )}
    </>
  )
}

export const token: TokenParts = { useCondition, Badge, healthOf, Actions, GroupActions, isFight }
