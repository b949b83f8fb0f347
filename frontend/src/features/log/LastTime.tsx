import { useState } from 'react'

import { SessionStoryDocument } from '~/api/generated/features/log/log'
import { t } from '~/i18n'
import { useTableQuery } from '~/table/live/hooks'
import { Button } from '~/ui/Button'
import { Section } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { Entries } from './Entries'
import styles from './LastTime.module.css'

/** For a recap's form: the story of the session before the one numbered `before`, from its start. */
export function LastTime({ before }: { before: number }) {
  if (before < 2) return null
  const title = t('The story of session {number}', { number: before - 1 })
  return (
    <Section title={title}>
      <div className={styles.story} role="group" aria-label={title} tabIndex={0}>
        <StoryPage number={before - 1} after={null} />
      </div>
    </Section>
  )
}

function StoryPage({ number, after }: { number: number; after: string | null }) {
  const { data, error } = useTableQuery(SessionStoryDocument, { number, after })
  const [readsOn, setReadsOn] = useState(false)
  const page = data?.campaign?.log
  if (!page) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  // The GM reads a recap aloud, so it must not be written from whispers and secret preparation.
  const told = page.nodes.filter((entry) => !entry.private && !entry.event.kind.startsWith('Session'))
  const { hasNextPage, endCursor } = page.pageInfo
  if (!told.length && !hasNextPage && !after) return <Hint>{t('The log holds none of its story.')}</Hint>
  return (
    <>
      <Entries entries={told} />
      {hasNextPage &&
        (readsOn ? (
          <StoryPage number={number} after={endCursor} />
        ) : (
          <Button onPress={() => setReadsOn(true)}>{t('Read on')}</Button>
        ))}
    </>
  )
}
