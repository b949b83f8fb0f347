import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react'
import { Fragment, useMemo, useState } from 'react'

import { locale, t } from '~/i18n'
import type { LogEntry } from '~/table/live/entities'
import { Button } from '~/ui/Button'

import styles from './Entries.module.css'
import { Entry } from './Entry'
import { fold, type Item, lastOf, summaryOf } from './folding'

const A_LULL_MS = 30 * 60 * 1000

interface EntriesProps {
  entries: readonly LogEntry[]
  /** A rule is drawn above the first item that holds this entry or a later one. */
  newFromId?: string
  /** Gives each step an item of its own. */
  isUnfolded?: boolean
}

/** A stretch of the log. */
export function Entries({ entries, newFromId, isUnfolded }: EntriesProps) {
  const items = useMemo(
    () => (isUnfolded ? entries.map((entry): Item => [entry]) : fold(entries)),
    [entries, isUnfolded],
  )
  const newFrom = entries.findIndex(({ id }) => id === newFromId)
  const unread = new Set(newFrom < 0 ? [] : entries.slice(newFrom))
  const firstNew = items.find((item) => unread.has(lastOf(item)))
  return (
    <ol className={styles.entries}>
      {items.map((item, index) => (
        <Fragment key={item[0].id}>
          {item === firstNew && <li className={styles.new}>{t('New')}</li>}
          <li>
            <When item={item} previous={items[index - 1]} />
            {item[0].step && !isUnfolded ? <Steps item={item} /> : <Entry entry={item[0]} />}
          </li>
        </Fragment>
      ))}
    </ol>
  )
}

function When({ item, previous }: { item: Item; previous?: Item }) {
  const { createdAt } = lastOf(item)
  if (previous && Date.parse(createdAt) - Date.parse(lastOf(previous).createdAt) <= A_LULL_MS) return null
  return (
    <time className={styles.when} dateTime={createdAt}>
      {new Date(createdAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}
    </time>
  )
}

/** One roll, Challenge or Compel. */
function Steps({ item }: { item: Item }) {
  const [isOpen, setOpen] = useState(false)
  const summary = summaryOf(item)
  return (
    <div className={styles.fold}>
      {item.map((entry) => (
        <div key={entry.id} hidden={!isOpen && !summary.has(entry)}>
          <Entry entry={entry} />
        </div>
      ))}
      {item.length > summary.size && (
        <Button
          size="sm"
          variant="quiet"
          className={styles.unfold}
          icon={isOpen ? ChevronsDownUp : ChevronsUpDown}
          aria-expanded={isOpen}
          onPress={() => setOpen(!isOpen)}
        >
          {t('{count, number} steps', { count: item.length })}
        </Button>
      )}
    </div>
  )
}
