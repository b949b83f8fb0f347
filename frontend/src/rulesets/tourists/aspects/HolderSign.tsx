import { Clapperboard, Gem, Orbit } from 'lucide-react'

import { CharacterAvatar } from '~/table/CharacterAvatar'

import type { Holder } from './holders'

export function HolderSign({ holder }: { holder: Holder }) {
  if (holder.character) return <CharacterAvatar character={holder.character} size="sm" />
  const Icon = holder.kind === 'SCENE' ? Clapperboard : holder.kind === 'OBJECT' ? Gem : Orbit
  return <Icon aria-hidden />
}
