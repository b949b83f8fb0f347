import type { Character } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'

import { useSheet } from '../entities'

/** Those whom a character can attack: the other side first, and on each side whoever they attacked last. */
export function useTargets(attackerId: string | undefined) {
  const attacker = useEntity('Character', attackerId)
  const down = useEntities('Health', (health) => health.knockedOut).map((health) => health.characterId)
  const lastTargetId = useSheet(attackerId)?.lastTargetId
  const standing = useEntities(
    'Character',
    ({ id, presence }) => id !== attackerId && presence === 'PRESENT' && !down.includes(id),
  )
  const isLast = ({ id }: Character) => Number(id === lastTargetId)
  const isFoe = ({ seatId }: Character) => !seatId !== !attacker?.seatId
  const sorted = [...standing].sort((a, b) => isLast(b) - isLast(a))
  const foes = sorted.filter(isFoe)
  return { foes, targets: [...foes, ...sorted.filter((target) => !isFoe(target))], down }
}
