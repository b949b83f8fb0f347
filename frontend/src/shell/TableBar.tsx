import { UserPlus } from 'lucide-react'

import { HomeLink, TopBar } from '~/app/Page'
import { aboutOf } from '~/app/rulesets'
import { useTitle } from '~/app/useTitle'
import { SeatSwitcher } from '~/features/seats/SeatSwitcher'
import { WhoIsHere } from '~/features/seats/WhoIsHere'
import { SessionButton } from '~/features/sessions/SessionControls'
import { AdminLink } from '~/features/settings/AdminLink'
import { isolated, t } from '~/i18n'
import { useEntities, useIsPreview, useMySeat, useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { useIsNarrow, useIsPhone } from '~/ui/media'

import styles from './TableBar.module.css'
import { TableMenu } from './TableMenu'

export function TableBar() {
  const table = useTable()
  const seat = useMySeat()
  const isNarrow = useIsNarrow()
  const isPhone = useIsPhone()
  const isPreview = useIsPreview()
  const waits = useEntities('Wait', (wait) => wait.waitsForSeatId === seat.id).length
  useTitle(waits ? `(${waits}) ${table.name}` : table.name)

  const idle = table.archivedAt ? t('Archived') : t('Between sessions')
  const session = table.session ? t('Session {number}', { number: table.session.number }) : idle
  // A phone's seat switcher has no room for a name.
  const shortLine = isPhone && seat.sharedWithSeatIds.length > 0 ? `${isolated(seat.name)} · ${session}` : session
  return (
    <TopBar>
      {/* The menu leads home too. */}
      {!isPhone && <HomeLink isWordless />}
      <div className={styles.title}>
        <h1 dir="auto">{table.name}</h1>
        <p>{isNarrow ? shortLine : `${aboutOf(table.ruleset)?.title() ?? table.ruleset} · ${session}`}</p>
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
