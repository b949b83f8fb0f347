import { Dices, Swords } from 'lucide-react'

import { t } from '~/i18n'
import type { TokenParts } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { MoveButton } from '~/table/moves/MoveButton'
import { Row } from '~/ui/Layout'

import { useAbleTo, useHealth, useSheet } from '../entities'
import { openAttempt, useAttemptMove } from '../rolls/attempt'
import { HealthRow } from './Health'
import { HealthDots } from './HealthDots'
import styles from './HealthDots.module.css'

function useCondition(character: Character) {
  const health = useHealth(character.id)
  return health && { status: health.healthText, isDown: health.knockedOut }
}

function Badge({ character }: { character: Character }) {
  const health = useHealth(character.id)
  if (!health?.injurySlots) return null
  return (
    <HealthDots name={character.name} slots={health.injurySlots} words={health.healthText} className={styles.onToken} />
  )
}

function Actions({ character, onDone }: { character: Character; onDone: () => void }) {
  const move = useAttemptMove()
  const attacker = useAbleTo(move).find((able) => able.character.id !== character.id)
  const isDown = useHealth(character.id)?.knockedOut
  const open = (preset: Parameters<typeof openAttempt>[0]) => () => {
    onDone()
    openAttempt(preset)
  }
  return (
    <Row justify="space-between">
      <HealthRow character={character} />
      <Row>
        <MoveButton
          on={useSheet(character.id)}
          move={move}
          size="sm"
          icon={Dices}
          onPress={open({ characterId: character.id })}
        >
          {t('Attempt')}
        </MoveButton>
        {!isDown && (
          <MoveButton
            on={attacker?.sheet}
            move={move}
            size="sm"
            variant="primary"
            icon={Swords}
            onPress={open({ targetId: character.id })}
          >
            {t('Attack')}
          </MoveButton>
        )}
      </Row>
    </Row>
  )
}

export const token: TokenParts = { useCondition, Badge, Actions }
