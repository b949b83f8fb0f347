import { useState } from 'react'

import { AroundEntryDocument, type HitFragment } from '~/api/generated/features/search/search'
import { Entries } from '~/features/log/Entries'
import { openNote } from '~/features/notes/notebook'
import { t } from '~/i18n'
import type { LogEntry } from '~/table/live/entities'
import { useTableQuery } from '~/table/live/hooks'
import { openSheet } from '~/table/navigation'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import styles from './Search.module.css'

export type Kind = HitFragment['kind']

export const kindNames = (): Record<Kind, string> => ({
  NOTE: t('Notes'),
  SHEET: t('Sheets'),
  CHAT: t('Chat'),
  PLAY: t('Moves and dice'),
  STORY: t('Scenes and cast'),
  TABLE: t('Seats and settings'),
})

/** Pressing it opens the note or the sheet, or unfolds the log around the entry. */
export function Hit({ hit: { kind, subjectId, title, excerpt, entry, createdAt } }: { hit: HitFragment }) {
  const [isUnfolded, setUnfolded] = useState(false)
  function open() {
    if (entry) setUnfolded(!isUnfolded)
    else if (kind === 'NOTE') openNote(subjectId)
    else openSheet(subjectId)
  }
  const isOnlyTitle = excerpt.map(({ text }) => text).join('') === title
  const marked = excerpt.map(({ text, matches }, index) => (matches ? <mark key={index}>{text}</mark> : text))
  return (
    <li className={styles.hit} data-private={entry?.private || undefined}>
      <button aria-expanded={entry ? isUnfolded : undefined} onClick={open}>
        <small>
          {kindNames()[kind]}
          {entry && ` · ${t('{when, date, medium}, {when, time, short}', { when: new Date(createdAt) })}`}
          {entry?.private && ` · ${t('Not everyone sees this.')}`}
        </small>
        {title && <strong dir="auto">{isOnlyTitle ? marked : title}</strong>}
        {!isOnlyTitle && <span dir={entry ? undefined : 'auto'}>{marked}</span>}
      </button>
      {entry && isUnfolded && (
        <div className={styles.around}>
          <Around entry={entry} />
        </div>
      )}
    </li>
  )
}

function Around({ entry }: { entry: LogEntry }) {
  const { data, error } = useTableQuery(AroundEntryDocument, { id: entry.id })
  if (!data?.campaign) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  return <Entries isUnfolded entries={[...data.campaign.before.nodes, entry, ...data.campaign.after.nodes]} />
}
