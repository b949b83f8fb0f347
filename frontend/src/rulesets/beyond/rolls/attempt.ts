import type { Character } from '~/table/live/entities'
import { useIsGm } from '~/table/live/hooks'
import { openPanel } from '~/table/navigation'

import { useAbleTo, useHealth, useSheet } from '../entities'

/** What is already chosen when the form for an attempt opens. */
export interface Preset {
  characterId?: string
  /** The roll that the GM called for. */
  rollId?: string
  tropeId?: string
  targetId?: string
  isAttack?: boolean
}

// The preset is the panel's subject, so that it outlives a reload.
export const openAttempt = (preset: Preset = {}) => openPanel('attempt', JSON.stringify(preset))
export const presetOf = (subjectId = '{}') => JSON.parse(subjectId) as Preset

export const useAttemptMove = () => (useIsGm() ? 'rollAsGm' : 'presentRoll')

/** The attacks that a character's token and menu offer: their own, and one on them by another of this seat's. */
export function useAttacks(character: Character) {
  const move = useAttemptMove()
  const sheet = useSheet(character.id)
  const attacker = useAbleTo(move).find((able) => able.character.id !== character.id)
  const isStanding = !useHealth(character.id)?.knockedOut && character.presence === 'PRESENT'
  return { own: { on: sheet, move }, onThem: { on: isStanding ? attacker?.sheet : undefined, move } } as const
}
