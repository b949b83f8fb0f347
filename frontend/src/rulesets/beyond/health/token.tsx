import { Dices, Swords } from 'lucide-react'

import { t } from '~/i18n'
import type { TokenParts } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { entitiesOf } from '~/table/live/hooks'
import type { LiveTable } from '~/table/live/store'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Row } from '~/ui/Layout'

import { useHealth } from '../entities'
import { openAttempt, type Preset, useAttacks } from '../rolls/attempt'
import { HealthRow } from './Health'
import { HealthDots } from './HealthDots'
import styles from './HealthDots.module.css'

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
  if (!health?.injurySlots) return null
  return (
    <HealthDots name={character.name} slots={health.injurySlots} words={health.healthText} className={styles.onToken} />
  )
}

/** Your own token attacks, and anyone else's is attacked. */
function Actions({ character, onDone }: { character: Character; onDone: () => void }) {
  const { own, onThem } = useAttacks(character)
  const characterId = character.id
  const open = (preset: Preset) => () => {
    onDone()
    openAttempt(preset)
  }
  const attack = { size: 'sm', variant: 'primary', icon: Swords } as const
  return (
    <Row justify="space-between">
      <HealthRow character={character} />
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
        <MoveButton {...onThem} {...attack} onPress={open({ targetId: characterId })}>
          {t('Attack them')}
        </MoveButton>
      )}
    </Row>
  )
}

export const token: TokenParts = { useCondition, Badge, healthOf, Actions }
