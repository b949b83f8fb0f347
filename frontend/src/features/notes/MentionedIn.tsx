import { useState } from 'react'

import { MentionedInDocument } from '~/api/generated/features/notes/notes'
import { t } from '~/i18n'
import { useTableQuery } from '~/table/live/hooks'
import { Button } from '~/ui/Button'

import { LinkInNote } from './LinkInNote'
import styles from './Links.module.css'
import { useNotesRevision } from './notebook'

const AT_FIRST = 6

/** The notes that link to something. It draws nothing if there are none. */
export function MentionedIn({ id }: { id: string }) {
  const mentions = useTableQuery(MentionedInDocument, { id }, useNotesRevision()).data?.campaign?.mentionedIn ?? []
  const [showsAll, setShowsAll] = useState(false)
  const shown = showsAll ? mentions : mentions.slice(0, AT_FIRST)
  if (!mentions.length) return null
  return (
    <div role="group" aria-label={t('Mentioned in')} className={styles.mentions}>
      <span aria-hidden>{t('Mentioned in')}</span>
      {shown.map((source) => (
        <LinkInNote key={source.subjectId} target={source}>
          {source.name}
        </LinkInNote>
      ))}
      {shown.length < mentions.length && (
        <Button size="sm" variant="quiet" onPress={() => setShowsAll(true)}>
          {t('{count} more', { count: mentions.length - shown.length })}
        </Button>
      )}
    </div>
  )
}
