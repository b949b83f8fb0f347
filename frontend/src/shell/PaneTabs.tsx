import clsx from 'clsx'
import { Drama, NotebookTabs, ScrollText, Users } from 'lucide-react'

import { countWorthReading } from '~/features/log/folding'
import { t } from '~/i18n'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { useUnseenEntries } from '~/table/live/unseen'
import { type Pane, showPane } from '~/table/navigation'
import { Count } from '~/ui/Badge'
import { useIsNarrow } from '~/ui/media'

import styles from './PaneTabs.module.css'

/** At the foot of a phone; and on a laptop, over the GM's left pane. */
export function PaneTabs({
  className,
  current,
  isLogShown,
}: {
  className?: string
  current: Pane
  isLogShown: boolean
}) {
  const seat = useMySeat()
  const isNarrow = useIsNarrow()
  const waits = useEntities('Wait', (wait) => wait.waitsForSeatId === seat.id).length
  const unread = countWorthReading(useUnseenEntries('log', isLogShown), seat.id)
  const tabs = [
    { pane: 'stage', title: t('Stage'), Icon: Drama, count: waits, isOffered: isNarrow },
    { pane: 'party', title: t('Party'), Icon: Users, count: 0, isOffered: true },
    { pane: 'gm', title: t('Binder'), Icon: NotebookTabs, count: 0, isOffered: seat.role === 'GM' },
    { pane: 'log', title: t('Log'), Icon: ScrollText, count: unread, isOffered: isNarrow },
  ] as const
  return (
    <nav className={clsx(styles.tabs, className)} aria-label={t('Panes')}>
      {tabs
        .filter((tab) => tab.isOffered)
        .map(({ pane, title, Icon, count }) => (
          <button key={pane} aria-current={pane === current || undefined} onClick={() => showPane(pane)}>
            <Icon aria-hidden />
            {title}
            <span className={styles.count}>
              <Count value={count} />
            </span>
          </button>
        ))}
    </nav>
  )
}
