import { WifiOff } from 'lucide-react'

import { useIsReachable } from '~/api/socket'
import { useGuide } from '~/features/guide/entities'
import { GuidePanel } from '~/features/guide/GuidePanel'
import { LogPane } from '~/features/log/LogPane'
import { Party } from '~/features/party/Party'
import { SceneHeading } from '~/features/scenes/SceneHeading'
import { Scenes } from '~/features/scenes/Scenes'
import { Waits } from '~/features/waits/Waits'
import { t } from '~/i18n'
import { OpenedForm } from '~/table/forms/openForm'
import { usePlugins } from '~/table/game'
import { OpenPanel } from '~/table/layout/OpenPanel'
import { useIsGm } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { type Pane, useNavigation } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { Contained } from '~/ui/Contained'
import { useIsNarrow } from '~/ui/media'

import { PaneTabs } from './PaneTabs'
import { TableBar } from './TableBar'
import styles from './TableLayout.module.css'

/** Every pane stays mounted at every size, so that turning a phone or changing tabs loses nothing. */
export function TableLayout() {
  const { game } = usePlugins()
  const isGm = useIsGm()
  const guide = useGuide()
  const isNarrow = useIsNarrow()
  const chosen = useNavigation((navigation) => (isNarrow ? navigation.pane : navigation.side))
  const current = chosen === 'gm' && !isGm ? 'party' : chosen
  const isBroken = useLiveTable((table) => table.isBroken)
  const isLive = useIsReachable() && !isBroken

  const isShown = (pane: Pane) => pane === current || (!isNarrow && (pane === 'stage' || pane === 'log'))
  const pane = (name: Pane) => ({ 'data-pane': name, hidden: !isShown(name), role: isNarrow ? 'main' : undefined })

  return (
    <div className={styles.table} data-connection={isLive ? 'live' : 'lost'}>
      <TableBar />
      <div role="status" className={styles.connection} data-react-aria-top-layer>
        {!isLive && (
          <p>
            <WifiOff aria-hidden />
            {t('Connection lost. Reconnecting, and keeping what you type.')}
          </p>
        )}
      </div>
      <div className={styles.banners}>
        <Slot name="Banner" />
      </div>
      <div className={styles.waits}>{guide ? <GuidePanel guide={guide} /> : <Waits />}</div>
      {(isNarrow || isGm) && <PaneTabs className={styles.tabs} current={current} isLogShown={isShown('log')} />}
      <section {...pane('party')} className={styles.side} aria-label={t('Party')}>
        <Party />
      </section>
      {isGm && (
        <section {...pane('gm')} className={styles.side} aria-label={t('GM’s tools')}>
          <Scenes />
          <Slot name="GmTools" />
        </section>
      )}
      <main {...pane('stage')} className={styles.stage}>
        <div className={styles.boards}>
          <SceneHeading />
          <Slot name="Backdrop" />
          <Contained>{game && <game.Stage />}</Contained>
        </div>
        <div className={styles.dock}>
          <Contained>{game?.Dock && <game.Dock />}</Contained>
        </div>
      </main>
      <section {...pane('log')} className={styles.log} aria-label={t('Log and chat')}>
        <LogPane isShown={isShown('log')} />
      </section>
      <OpenPanel />
      <OpenedForm />
      <Slot name="Overlay" />
    </div>
  )
}
