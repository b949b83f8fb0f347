import { Tent } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'

import { useBeyondTable } from '../entities'

/** Shown while someone in the party has a bruise. */
export function RestButton() {
  const table = useBeyondTable()
  const hurt = useEntities('Health', (health) => health.injurySlots?.some(Boolean)).map((health) => health.characterId)
  const party = useEntities('Character', ({ seatId, presence }) => seatId && presence === 'PRESENT')
  if (!party.some(({ id }) => hurt.includes(id))) return null
  return (
    <MoveButton on={table} move="restParty" input={{}} size="sm" icon={Tent}>
      {t('Rest the party')}
    </MoveButton>
  )
}
