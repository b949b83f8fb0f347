import { Check, Pointer } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { Badge } from '~/ui/Badge'

import { type Turn, useTurn } from './entities'

export const turnInWords = (turn: Turn) => (turn === 'next' ? t('Next to act') : t('Has acted'))
export const TURN_ICONS = { acted: Check, next: Pointer }

export function TurnBadge({ character }: { character: Character }) {
  const turn = useTurn(character.id)
  return (
    turn && (
      <Badge tone={turn === 'next' ? 'warn' : 'good'} icon={TURN_ICONS[turn]}>
        {turnInWords(turn)}
      </Badge>
    )
  )
}
