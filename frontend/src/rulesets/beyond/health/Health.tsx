import { Eye, EyeOff, Minus, Plus, Shield } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { makeMove, offers } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { usePendingCount } from '~/table/moves/pending'
import { Badge } from '~/ui/Badge'

import { useHealth } from '../entities'
import { openUsualNumber, UsualNumberBadge } from '../fights/UsualNumber'
import { GameTerm } from '../terms'
import { HealthDots } from './HealthDots'

/** The dots, pressable for those who may mark them, and what else the table knows of a character's health. */
export function HealthRow({ character }: { character: Character }) {
  const health = useHealth(character.id)
  const input = { characterId: character.id }
  const pending = usePendingCount('markBruise', input) - usePendingCount('clearBruise', input)
  if (!health) return null
  const mark = (on: boolean) => void makeMove(on ? 'markBruise' : 'clearBruise', input, { repeats: true })
  return (
    <>
      {health.injurySlots && (
        <HealthDots
          name={character.name}
          slots={health.injurySlots}
          words={health.healthText}
          pending={pending}
          onMark={offers(health, 'markBruise') ? mark : undefined}
        />
      )}
      <UsualNumberBadge health={health} />
      {health.knockedOut && (
        <Badge tone="danger">
          <GameTerm of="knockedOut" />
        </Badge>
      )}
      {health.healthHidden && (health.injurySlots || !health.knockedOut) && (
        <Badge tone={health.injurySlots ? 'secret' : 'neutral'} icon={EyeOff}>
          {t('Health hidden')}
        </Badge>
      )}
    </>
  )
}

export function HealthMenuItems({ character }: { character: Character }) {
  const health = useHealth(character.id)
  const input = { characterId: character.id }
  const hidden = !!health?.healthHidden
  return (
    <>
      <MoveMenuItem on={health} move="setUsualTargetNumber" icon={Shield} onPress={() => openUsualNumber([character])}>
        {t('Number to hit them')}
      </MoveMenuItem>
      <MoveMenuItem on={health} move="addInjurySlot" input={input} icon={Plus}>
        {t('Add an injury slot')}
      </MoveMenuItem>
      <MoveMenuItem on={health} move="removeInjurySlot" input={input} icon={Minus}>
        {t('Remove an injury slot')}
      </MoveMenuItem>
      <MoveMenuItem on={health} move="hideHealth" input={{ ...input, hidden: !hidden }} icon={hidden ? Eye : EyeOff}>
        {hidden ? t('Show health') : t('Hide health')}
      </MoveMenuItem>
    </>
  )
}
