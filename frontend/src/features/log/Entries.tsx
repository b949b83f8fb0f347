import { Fragment } from 'react'

import { t } from '~/i18n'
import type { LogEntry } from '~/table/live/entities'

import styles from './Entries.module.css'
import { Entry } from './Entry'

/** A stretch of the log. A rule is drawn above the entry that is `newFromId`. */
export function Entries({ entries, newFromId }: { entries: readonly LogEntry[]; newFromId?: string }) {
  return (
    <ol className={styles.entries}>
      {entries.map((entry, index) => (
        <Fragment key={entry.id}>
          {entry.id === newFromId && <li className={styles.new}>{t('New')}</li>}
          <Entry entry={entry} previous={entries[index - 1]} />
        </Fragment>
      ))}
    </ol>
  )
}
