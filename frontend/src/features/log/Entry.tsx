import { EyeOff } from 'lucide-react'
import { memo } from 'react'

import { useIsUndone } from '~/features/mistakes/slips'
import { locale, t } from '~/i18n'
import { usePlugins } from '~/table/game'
import type { LogEntry, LogPart } from '~/table/live/entities'
import { Slot } from '~/table/Slot'
import { Avatar } from '~/ui/Avatar'
import { Name } from '~/ui/Text'

import styles from './Entry.module.css'

const LOOKS: Record<string, 'chapter' | 'scene' | 'speech' | 'safety' | undefined> = {
  SessionStarted: 'chapter',
  SessionEnded: 'chapter',
  SceneBegan: 'scene',
  TablePaused: 'safety',
  MomentFlagged: 'safety',
  BoundaryAdded: 'safety',
  Said: 'speech',
  Whispered: 'speech',
}
const A_LULL_MS = 30 * 60 * 1000

function Part({ part, entry }: { part: LogPart; entry: LogEntry }) {
  const Drawn = usePlugins().extensions.find(({ logParts }) => logParts?.[part.kind])?.logParts?.[part.kind]
  if (Drawn) return <Drawn part={part} entry={entry} />
  if (part.kind === 'TEXT') return part.text
  return part.kind === 'QUOTE' ? <bdi className={styles.quote}>{part.text}</bdi> : <Name>{part.text}</Name>
}

/** An entry's sentence, with its cards and dice. */
export function Sentence({ entry }: { entry: LogEntry }) {
  return entry.parts.map((part, index) => <Part key={index} part={part} entry={entry} />)
}

export const Entry = memo(function Entry({ entry, previous }: { entry: LogEntry; previous?: LogEntry }) {
  const look = LOOKS[entry.event.kind] ?? 'deed'
  const isUndone = useIsUndone(entry)
  const when = new Date(entry.createdAt)
  const followsLull = !previous || when.getTime() - Date.parse(previous.createdAt) > A_LULL_MS
  return (
    <li>
      {followsLull && (
        <time className={styles.when} dateTime={entry.createdAt}>
          {when.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
      )}
      <div className={styles.entry} data-look={look} data-private={entry.private || undefined}>
        {look === 'speech' && <Avatar name={entry.actor.name} size="sm" />}
        <p>
          {entry.private && <EyeOff className={styles.private} role="img" aria-label={t('Not everyone sees this.')} />}
          {isUndone ? (
            <del>
              <Sentence entry={entry} />
            </del>
          ) : (
            <Sentence entry={entry} />
          )}
        </p>
        <span className={styles.actions}>
          <Slot name="EntryActions" entry={entry} />
        </span>
      </div>
    </li>
  )
})
