import { History, X } from 'lucide-react'
import { lazy, useEffect, useState } from 'react'

import type { UnreadFieldsFragment } from '~/api/generated/features/news/news'
import { t } from '~/i18n'
import { Banner } from '~/table/layout/Banner'
import { useLiveTable } from '~/table/live/store'
import { Button } from '~/ui/Button'
import { Contained } from '~/ui/Contained'
import { Row } from '~/ui/Layout'

import { catchUp, followReading, useNews } from './reading'
import { countInWords } from './words'

const MissedDialog = lazy(() => import('./MissedDialog'))

/** It takes no focus, and goes with your next move. */
export function SinceYouWereAway() {
  const snapshots = useLiveTable((table) => table.snapshots)
  const missed = useNews((news) => news.missed)
  const [reading, setReading] = useState<UnreadFieldsFragment>()
  useEffect(followReading, [snapshots])
  useEffect(() => () => useNews.setState({}, true), [])

  function finish() {
    setReading(undefined)
    catchUp()
  }
  return (
    <>
      {missed && (
        <Banner
          label={t('Since you were away')}
          tone="good"
          icon={History}
          actions={
            <Row nowrap gap={1}>
              <Button size="sm" onPress={() => setReading(missed)}>
                {t('Catch up')}
              </Button>
              <Button size="sm" icon={X} label={t('Mark as read')} onPress={catchUp} />
            </Row>
          }
        >
          {t('Since you were away: {entries}', { entries: countInWords(missed.worthReading) })}
        </Banner>
      )}
      {reading && (
        <Contained>
          <MissedDialog missed={reading} onClose={finish} />
        </Contained>
      )}
    </>
  )
}
