import { Swords, Shield } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { MoveButton } from '~/table/moves/MoveButton'

import { useAbleTo, useHealth } from '../entities'
import { openGroupAttack } from './GroupAttackDialog'
import { openUsualNumber } from './UsualNumber'

/** For the characters whose tokens the GM has selected. */
export function GroupActions({ characters }: { characters: readonly Character[] }) {
  const offered = useAbleTo('attackTogether').filter(({ character }) => characters.includes(character))
  const able = offered.filter(({ refusal }) => !refusal).map(({ character }) => character)
  return (
    <>
      <MoveButton
        on={offered[0]?.sheet}
        move="attackTogether"
        size="sm"
        variant="primary"
        icon={Swords}
        onPress={() => openGroupAttack(able)}
      >
        {t('All attack')}
      </MoveButton>
      <MoveButton
        on={useHealth(characters[0]?.id ?? '')}
        move="setUsualTargetNumber"
        size="sm"
        icon={Shield}
        label={t('Number to hit them')}
        onPress={() => openUsualNumber(characters)}
      />
    </>
  )
}
