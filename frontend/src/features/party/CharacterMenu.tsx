import { Archive, BookOpen, BookUser, Eye, Moon, NotebookTabs, Pencil, Sun } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { offers } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { openInBinder, openPanel, openSheet } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { Menu, MenuItem } from '~/ui/Menu'

export function CharacterMenu({ character, isInBinder }: { character: Character; isInBinder?: boolean }) {
  const input = { characterId: character.id }
  const { name, sheetShared } = character
  const retiring = {
    title: t('Retire {name}?', { name }),
    body: character.seatId
      ? t('Their open moves are cancelled and any cards go back. You keep the sheet, and can bring them back.')
      : t('They leave the table, and their open moves are cancelled.'),
    action: t('Retire'),
    danger: true,
  }
  return (
    <Menu label={t('Actions for {name}', { name })}>
      <MenuItem icon={BookUser} onAction={() => openSheet(character.id)}>
        {t('Open the sheet')}
      </MenuItem>
      {!isInBinder && offers(character, 'keepInPlay') && (
        <MenuItem icon={NotebookTabs} onAction={() => openInBinder(character.id)}>
          {t('Open in the binder')}
        </MenuItem>
      )}
      <MoveMenuItem on={character} move="revealCharacter" input={input} icon={Eye}>
        {t('Reveal')}
      </MoveMenuItem>
      <Slot name="CharacterActions" character={character} />
      <MoveMenuItem
        on={character}
        move="renameCharacter"
        icon={Pencil}
        onPress={() => openPanel('renameCharacter', character.id)}
      >
        {t('Rename')}
      </MoveMenuItem>
      <MoveMenuItem on={character} move="shareSheet" input={{ ...input, shared: !sheetShared }} icon={BookOpen}>
        {sheetShared ? t('Stop showing the sheet') : t('Show the sheet to the table')}
      </MoveMenuItem>
      <MoveMenuItem
        on={character}
        move="markAway"
        input={input}
        icon={Moon}
        description={t('Cancels their open moves')}
      >
        {t('Mark as away')}
      </MoveMenuItem>
      <MoveMenuItem on={character} move="markPresent" input={input} icon={Sun}>
        {t('Bring back')}
      </MoveMenuItem>
      <MoveMenuItem on={character} move="retireCharacter" input={input} icon={Archive} danger ask={retiring}>
        {t('Retire')}
      </MoveMenuItem>
    </Menu>
  )
}
