import clsx from 'clsx'
import { lazy, Suspense } from 'react'

import { useGuide } from '~/features/guide/entities'
import { GuidePanel } from '~/features/guide/GuidePanel'
import { LogPane } from '~/features/log/LogPane'
import { Party } from '~/features/party/Party'
import { SceneHeading } from '~/features/scenes/SceneHeading'
import { SceneMood } from '~/features/scenes/SceneMood'
import { ShownHandout } from '~/features/scenes/ShownHandout'
import { Waits } from '~/features/waits/Waits'
import { t } from '~/i18n'
import { OpenedForm } from '~/table/forms/openForm'
import { usePlugins } from '~/table/game'
import { OpenPanel } from '~/table/layout/OpenPanel'
import { useIsGm } from '~/table/live/hooks'
import { type Pane, useNavigation } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { Contained } from '~/ui/Contained'
import { useIsNarrow } from '~/ui/media'

import { ConnectionLost, useIsLive } from './ConnectionLost'
import { PaneTabs } from './PaneTabs'
import { TableBar } from './TableBar'
import styles from './TableLayout.module.css'

const Binder = lazy(() => import('~/features/binder/Binder'))

/** Every pane stays mounted at every size, so that turning a phone or changing tabs loses nothing. */
export function TableLayout() {
  const { game } = usePlugins()
  const isGm = useIsGm()
  const guide = useGuide()
  const isNarrow = useIsNarrow()
  const chosen = useNavigation((navigation) => (isNarrow ? navigation.pane : navigation.side))
  const current = chosen === 'gm' && !isGm ? 'party' : chosen
  const isLive = useIsLive()

  const isShown = (pane: Pane) => pane === current || (!isNarrow && (pane === 'stage' || pane === 'log'))
  const pane = (name: Pane) => ({ 'data-pane': name, hidden: !isShown(name), role: isNarrow ? 'main' : undefined })

  return (
    <div className={styles.table} data-connection={isLive ? 'live' : 'lost'} data-side={current}>
      <TableBar />
      <ConnectionLost />
      <div className={styles.banners}>
        <Slot name="Banner" />
      </div>
      <div className={styles.waits}>{guide ? <GuidePanel guide={guide} /> : <Waits />}</div>
      {(isNarrow || isGm) && <PaneTabs className={styles.tabs} current={current} isLogShown={isShown('log')} />}
      <section {...pane('party')} className={styles.side} aria-label={t('Party')}>
        <Party />
        {isGm && <Slot name="GmTools" />}
      </section>
      {isGm && (
        <section {...pane('gm')} className={clsx(styles.side, styles.binder)} aria-label={t('Binder')}>
          <Contained>
            <Suspense>
              <Binder />
            </Suspense>
          </Contained>
        </section>
      )}
      <main {...pane('stage')} className={styles.stage}>
        <SceneMood />
        <div className={styles.boards}>
          <ShownHandout />
          <SceneHeading />
          <Slot name="Backdrop" />
          <Contained>{game && <game.Stage />}</Contained>
        </div>
        <div className={styles.dock}>
          <Contained>{game?.Dock && <game.Dock />}</Contained>
        </div>
      </main>
      <section {...pane('log')} className={styles.log} aria-label={t('Log and chat')}>
        <div className={styles.aboveLog}>
          <Slot name="AboveLog" />
        </div>
        <LogPane isShown={isShown('log')} />
      </section>
      <OpenPanel />
      <OpenedForm />
      <Slot name="Overlay" />
    </div>
  )
}
