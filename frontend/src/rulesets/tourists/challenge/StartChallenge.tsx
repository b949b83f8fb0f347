import { Swords, Users } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities, useEntity, useIsGm } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Menu } from '~/ui/Menu'

import { DECK_ID } from '../entities'

/** One press for a player with one PC. Anyone else first says whose Challenge it is. */
export function StartChallenge() {
  const isGm = useIsGm()
  const deck = useEntity('Deck', DECK_ID)
  const characters = useEntities('Character', ({ presence }) => presence !== 'RETIRED')
  const choices = useEntities('TouristSheet', (sheet) => offers(sheet, 'startChallenge')).flatMap((sheet) =>
    characters
      .filter(({ id }) => id === sheet.characterId)
      .map(({ id, name }) => ({ name, on: sheet, onPress: () => openPanel('frameChallenge', id) })),
  )
  const look = { size: 'sm', icon: Swords, children: t('Challenge') } as const
  const [first] = choices
  if (!first) return null
  if (choices.length === 1 && !isGm)
    return <MoveButton {...look} move="startChallenge" on={first.on} onPress={first.onPress} />
  return (
    <Menu trigger={<Button {...look} data-move="startChallenge" />}>
      {deck && choices.length > 1 && (
        <MoveMenuItem
          on={deck}
          move="startGroupChallenge"
          icon={Users}
          onPress={() => openPanel('frameGroupChallenge')}
        >
          {t('Several PCs')}
        </MoveMenuItem>
      )}
      {choices.map(({ name, ...choice }) => (
        <MoveMenuItem key={choice.on.id} move="startChallenge" {...choice}>
          {name}
        </MoveMenuItem>
      ))}
    </Menu>
  )
}
