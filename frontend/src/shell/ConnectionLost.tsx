import { WifiOff } from 'lucide-react'

import { useIsReachable } from '~/api/socket'
import { t } from '~/i18n'
import { SnapshotProgress } from '~/table/layout/Arriving'
import { useLiveTable } from '~/table/live/store'

import styles from './TableLayout.module.css'

export function useIsLive() {
  const isBehind = useLiveTable((table) => table.isBroken || table.arrived !== undefined)
  return useIsReachable() && !isBehind
}

export function ConnectionLost() {
  return (
    <div role="status" className={styles.connection} data-react-aria-top-layer>
      {!useIsLive() && (
        <p>
          <WifiOff aria-hidden />
          {t('Connection lost. Reconnecting, and keeping what you type.')}
          <SnapshotProgress />
        </p>
      )}
    </div>
  )
}
