import { t } from '~/i18n'

import styles from './Loading.module.css'

/** Three cards being dealt. It appears only if the wait is noticeable. */
export function Loading() {
  return (
    <div className={styles.loading} role="status" aria-label={t('Loading')}>
      <i />
      <i />
      <i />
    </div>
  )
}
