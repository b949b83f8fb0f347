import { BookOpen, House, Menu as MenuIcon, UserPlus } from 'lucide-react'

import { HomeLink, TopBar } from '~/app/Page'
import { HOME } from '~/app/routes'
import { aboutOf, pagePath } from '~/app/rulesets'
import { useTitle } from '~/app/useTitle'
import { AdminLink, AdminMenuItem } from '~/features/settings/AdminLink'
import { SeatSwitcher } from '~/features/seats/SeatSwitcher'
import { WhoIsHere } from '~/features/seats/WhoIsHere'
import { SessionButton, SessionMenuItem } from '~/features/sessions/SessionControls'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { useIsNarrow } from '~/ui/media'
import { Menu, MenuItem, MenuSeparator } from '~/ui/Menu'

import { usePlugins } from '../game'
import { useEntities, useIsPreview, useMySeat, useTable } from '../live/hooks'
import { MoveButton } from '../moves/MoveButton'
import { openPanel } from '../navigation'
import { Slot } from '../Slot'
import styles from './TableBar.module.css'

export function TableBar() {
  const table = useTable()
  const seat = useMySeat()
  const isNarrow = useIsNarrow()
  const isPreview = useIsPreview()
  const waits = useEntities('Wait', (wait) => wait.waitsForSeatId === seat.id).length
  useTitle(waits ? `(${waits}) ${table.name}` : table.name)

  const idle = table.archivedAt ? t('Archived') : t('Between sessions')
  const session = table.session ? t('Session {number}', { number: table.session.number }) : idle
  return (
    <TopBar>
      {/* The GM's bar has more buttons, and the menu leads home too. */}
      {!(isNarrow && seat.role === 'GM') && <HomeLink isWordless />}
      <div className={styles.title}>
        <h1 dir="auto">{table.name}</h1>
        <p>{isNarrow ? session : `${aboutOf(table.ruleset)?.title() ?? table.ruleset} · ${session}`}</p>
      </div>
      <Slot name="BarActions" />
      {!isNarrow && !isPreview && (
        <>
          <WhoIsHere />
          <MoveButton on={table} move="createInvite" size="sm" icon={UserPlus} onPress={() => openPanel('invites')}>
            {t('Invite')}
          </MoveButton>
          <SessionButton />
        </>
      )}
      <AdminLink />
      {!isPreview && <SeatSwitcher />}
      <TableMenu />
    </TopBar>
  )
}

function TableMenu() {
  const isGm = useMySeat().role === 'GM'
  const about = aboutOf(useTable().ruleset)
  const panels = usePlugins().extensions.flatMap((extension) => extension.panels ?? [])
  return (
    <Menu trigger={<Button icon={MenuIcon} label={t('Table menu')} />}>
      <SessionMenuItem />
      {panels.map(
        ({ id, menu }) =>
          menu &&
          (isGm || !menu.gmOnly) && (
            <MenuItem key={id} icon={menu.icon} onAction={() => openPanel(id)}>
              {menu.title()}
            </MenuItem>
          ),
      )}
      <AdminMenuItem />
      <MenuSeparator />
      {about?.pages.map((page) => (
        <MenuItem key={page.path} icon={BookOpen} href={`#${pagePath(about, page.path)}`} target="_blank">
          {page.title()}
        </MenuItem>
      ))}
      <MenuItem icon={House} href={HOME}>
        {t('All my campaigns')}
      </MenuItem>
    </Menu>
  )
}
