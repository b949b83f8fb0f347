import { useState } from 'react'

import { MissedDocument, type UnreadFieldsFragment } from '~/api/generated/features/news/news'
import { Entries } from '~/features/log/Entries'
import { listOf, t } from '~/i18n'
import { useEntities, useMySeat, useTableQuery } from '~/table/live/hooks'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

export default function MissedDialog({ missed, onClose }: { missed: UnreadFieldsFragment; onClose: () => void }) {
  const me = useMySeat()
  const waits = useEntities('Wait', (wait) => wait.waitsForSeatId === me.id)
  const prompt = listOf([...new Set(waits.map((wait) => wait.waitPrompt))])
  const footer = (
    <Button variant="primary" onPress={onClose}>
      {t('Back to the table')}
    </Button>
  )
  return (
    <Dialog title={t('Since you were away')} onClose={onClose} footer={footer}>
      {prompt && <Notice tone="warn">{t('The table waits for you to {prompt}.', { prompt })}</Notice>}
      <MissedPage after={missed.cursor} />
    </Dialog>
  )
}

/** Oldest first, with the next page under it. */
function MissedPage({ after }: { after: string | null }) {
  const { data, error } = useTableQuery(MissedDocument, { after })
  const [readsOn, setReadsOn] = useState(false)
  const page = data?.campaign?.log
  if (!page) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  return (
    <>
      <Entries entries={page.nodes} />
      {page.pageInfo.hasNextPage &&
        (readsOn ? (
          <MissedPage after={page.pageInfo.endCursor} />
        ) : (
          <Button onPress={() => setReadsOn(true)}>{t('Read on')}</Button>
        ))}
    </>
  )
}
