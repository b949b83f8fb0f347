import { Avatar } from '~/ui/Avatar'

import type { Character } from './live/entities'

export function CharacterAvatar({ character, size }: { character: Character; size?: 'sm' | 'md' | 'lg' | 'xl' }) {
  return <Avatar name={character.name} pictureUrl={character.portraitUrl} size={size} />
}
