import { t } from '~/i18n'
import { Loading } from '~/ui/Loading'

import { useLiveTable } from '../live/store'
import styles from './Arriving.module.css'

/** How much of a snapshot has come. It shows only if the wait is noticeable. */
export function SnapshotProgress() {
  const arrived = useLiveTable((table) => table.arrived)
  return arrived !== undefined && <progress className={styles.progress} value={arrived} aria-label={t('Loading')} />
}

export function Arriving() {
  return (
    <div className={styles.arriving}>
      <Loading />
      <p>{t('Laying the table…')}</p>
      <SnapshotProgress />
    </div>
  )
}
