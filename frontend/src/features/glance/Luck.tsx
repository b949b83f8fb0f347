import { Clover } from 'lucide-react'
import { useState } from 'react'

import { LatestSessionDocument, PlotsDocument } from '~/api/generated/features/glance/glance'
import { t } from '~/i18n'
import { useTableQuery } from '~/table/live/hooks'
import { Choices } from '~/ui/Choices'
import { EmptyState } from '~/ui/EmptyState'
import { Grid, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import { Legend, Plot } from './Plot'

/** Counted when it is opened, and not again at each move. */
export function Luck() {
  const [sessionId, setSessionId] = useState('')
  const latest = useTableQuery(LatestSessionDocument, {}).data?.campaign?.sessions.nodes[0]
  const { data, error } = useTableQuery(PlotsDocument, { sessionId: sessionId || null })
  const plots = data?.campaign?.plots
  return (
    <Stack gap={4}>
      {latest && (
        <Choices
          label={t('What to count')}
          hideLabel
          value={sessionId}
          onChange={setSessionId}
          options={[
            { value: '', label: t('The whole campaign') },
            { value: latest.id, label: t('Session {number}', { number: latest.number }) },
          ]}
        />
      )}
      {error ? (
        <Notice tone="danger">{error.message}</Notice>
      ) : !plots ? (
        <Loading />
      ) : plots.length === 0 ? (
        <EmptyState icon={Clover} title={t('Nothing to count yet')}>
          {t('Once dice are thrown or cards are drawn, you can see here whether they hate you.')}
        </EmptyState>
      ) : (
        <>
          <Legend />
          <Grid min="19rem" align="start">
            {plots.map((plot) => (
              <Plot key={plot.seat?.id ?? ''} {...plot} />
            ))}
          </Grid>
        </>
      )}
    </Stack>
  )
}
