import { ChevronDown, DoorOpen, Pencil, UserRoundPlus } from 'lucide-react'

import { go, goInstead, HOME, tableHref } from '~/app/routes'
import { listOf, t } from '~/i18n'
import { useEntities, useMySeat, useTable } from '~/table/live/hooks'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'
import { Menu, MenuItem, MenuSection, MenuSeparator } from '~/ui/Menu'

import { roleName } from './roles'
import styles from './Seats.module.css'

/** Says which seat this is, and leads to the person's others. */
export function SeatSwitcher() {
  const table = useTable()
  const me = useMySeat()
  const mine = useEntities('Seat', ({ id }) => id === me.id || me.sharedWithSeatIds.includes(id))
  const characters = useEntities(
    'Character',
    ({ characterKind, presence }) => characterKind === 'PC' && presence !== 'RETIRED',
  )
  const playedBy = (id: string) => listOf(characters.filter(({ seatId }) => seatId === id).map(({ name }) => name))
  const leaving = {
    title: t('Leave this seat?'),
    body: t(
      'Its characters retire, and you keep their sheets and your own notes, but not the log. Coming back takes an invite.',
    ),
    action: t('Leave'),
    danger: true,
  }
  return (
    <Menu
      trigger={
        <Button variant="quiet" className={styles.switcher} aria-label={t('Your seat: {name}', { name: me.name })}>
          <Avatar name={me.name} size="sm" />
          <bdi>{me.name}</bdi>
          <ChevronDown aria-hidden data-several={mine.length > 1 || undefined} />
        </Button>
      }
    >
      <MenuSection title={t('{count, plural, one {Your seat} other {Your seats}}', { count: mine.length })}>
        {mine.map((seat) => (
          <MenuItem
            key={seat.id}
            isCurrent={seat.id === me.id}
            description={(seat.role === 'PLAYER' && playedBy(seat.id)) || roleName(seat.role)}
            onAction={() => seat.id !== me.id && go(tableHref(table.id, seat.id))}
          >
            {seat.name}
          </MenuItem>
        ))}
      </MenuSection>
      <MenuSeparator />
      <MoveMenuItem on={table} move="renameSeat" icon={Pencil} onPress={() => openPanel('renameSeat')}>
        {t('Change my name')}
      </MoveMenuItem>
      <MoveMenuItem on={table} move="addOwnSeat" icon={UserRoundPlus} onPress={() => openPanel('addOwnSeat')}>
        {t('Take a player’s seat too')}
      </MoveMenuItem>
      <MoveMenuItem
        on={table}
        move="leaveCampaign"
        input={{}}
        icon={DoorOpen}
        danger
        ask={leaving}
        onDone={() => goInstead(mine.length > 1 ? tableHref(table.id, me.sharedWithSeatIds[0]) : HOME)}
      >
        {t('Leave this seat')}
      </MoveMenuItem>
    </Menu>
  )
}
