import { Suspense } from 'react'

import { Avatar } from '~/ui/Avatar'

import { usePlugins } from './game'
import type { Character } from './live/entities'

export function CharacterAvatar({ character, size }: { character: Character; size?: 'sm' | 'md' | 'lg' | 'xl' }) {
  const Portrait = usePlugins().extensions.find((extension) => extension.Portrait)?.Portrait
  const initials = <Avatar name={character.name} size={size} />
  return Portrait ? (
    <Suspense fallback={initials}>
      <Portrait character={character} size={size} />
    </Suspense>
  ) : (
    initials
  )
}
