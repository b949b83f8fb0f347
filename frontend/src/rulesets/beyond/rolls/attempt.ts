import { useIsGm } from '~/table/live/hooks'
import { openPanel } from '~/table/navigation'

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
