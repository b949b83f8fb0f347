import { t } from '~/i18n'
import type { AnyEntity, Character } from '~/table/live/entities'
import { useEntities, useEntity, useMySeat } from '~/table/live/hooks'

import { type Aspect, oldestFirst, SETTING_ID } from '../entities'

/** Something that Aspects sit on, and that a Compel can fall on. */
export interface Holder {
  id: string
  kind: Aspect['holderKind']
  name: string
  description?: string
  secret: boolean
  /** Not in the story just now: a scene that lies ahead, a character who is away, or a thing of another scene. */
  isOffstage?: boolean
  character?: Character
  /** The entity whose moves say whether an Aspect can be added here. */
  writable: AnyEntity | undefined
  aspects: Aspect[]
}

/** The scene, the viewer's own characters, and then the rest; what is offstage or secret comes last. */
export function useHolders(): Holder[] {
  const me = useMySeat()
  const aspects = [...useEntities('Aspect')].sort(oldestFirst)
  const setting = useEntity('Setting', SETTING_ID)
  const sheets = useEntities('TouristSheet')
  const precedence = ({ seatId }: Character) => (seatId === me.id ? 0 : seatId ? 1 : 2)
  const characters = [...useEntities('Character', ({ presence }) => presence !== 'RETIRED')].sort(
    (a, b) => precedence(a) - precedence(b),
  )
  const holders: Omit<Holder, 'aspects'>[] = [
    ...useEntities('Scene').map(({ id, name, secret, inPlay }) => ({
      id,
      name,
      secret,
      kind: 'SCENE' as const,
      isOffstage: !inPlay,
      writable: setting,
    })),
    ...characters.map((character) => {
      const { id, name, secret, presence } = character
      const sheet = sheets.find(({ characterId }) => characterId === id)
      return {
        id,
        name,
        secret,
        character,
        kind: sheet ? ('PC' as const) : ('NPC' as const),
        isOffstage: presence !== 'PRESENT' || !character.onStage,
        writable: sheet ?? setting,
      }
    }),
    ...useEntities('StoryObject').map((object) => ({
      id: object.id,
      name: object.name,
      description: object.description,
      secret: object.secret,
      kind: 'OBJECT' as const,
      isOffstage: !object.onStage,
      writable: object,
    })),
    { id: SETTING_ID, kind: 'SETTING', name: t('The setting'), secret: false, writable: setting },
  ]
  const distance = (holder: Omit<Holder, 'aspects'>) => (holder.secret ? 2 : Number(!!holder.isOffstage))
  return holders
    .sort((a, b) => distance(a) - distance(b))
    .map((holder) => ({ ...holder, aspects: aspects.filter(({ holderId }) => holderId === holder.id) }))
}
