import { useEntities, useIsGm } from '~/table/live/hooks'

import { newestFirst } from './spotlight'

/**
 * Those whom a character can attack: whoever they attacked last, then the other side, then their own.
 * The chosen one stays, so that the server can say why not.
 */
export function useTargets(attackerId: string | undefined, chosenId: string | null) {
  const isGm = useIsGm()
  const down = useEntities('Health', (health) => health.knockedOut).map((health) => health.characterId)
  const [lastAttack] = newestFirst(useEntities('Roll', (roll) => roll.characterId === attackerId && roll.attackTarget))
  const standing = useEntities(
    'Character',
    ({ id, presence }) => id !== attackerId && (id === chosenId || (presence === 'PRESENT' && !down.includes(id))),
  )
  const order = ({ id, seatId }: (typeof standing)[number]) =>
    id === lastAttack?.attackTarget?.id ? -1 : Number(!seatId === isGm)
  return [...standing].sort((a, b) => order(a) - order(b))
}
