import { X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'

import { LatestSpreadsDocument, type SpreadFragment } from '~/api/generated/rulesets/tourists/oracle/oracle'
import { t } from '~/i18n'
import { useDismissal } from '~/table/live/dismissal'
import { useMySeat } from '~/table/live/hooks'
import { useLatestEntries } from '~/table/live/latestEntries'
import { useLiveTable } from '~/table/live/store'
import { Button } from '~/ui/Button'
import { IndexCard } from '~/ui/IndexCard'
import { Grid } from '~/ui/Layout'

import { ExtraReading, Reading } from './Reading'

/** An answer is on the stage while it is the latest entry of these kinds. */
const KINDS = ['OracleAsked', 'OracleDeckAsked', 'SceneBegan', 'SessionEnded']

/** The last spread lies on the table until the viewer clears it or the story moves on. The log keeps it. */
export function LastOracle() {
  const me = useMySeat()
  const [entry] = useLatestEntries(KINDS, 1, LatestSpreadsDocument)
  const [clearedId, clear] = useDismissal('spread')
  const spread = useRef<HTMLDivElement>(null)

  // Only an answer that you have just asked for moves the stage.
  const [arrivedAt] = useState(() => useLiveTable.getState().log.at(-1)?.createdAt)
  const isNew = !!entry && (!arrivedAt || Date.parse(entry.createdAt) > Date.parse(arrivedAt))
  const askedId = isNew && entry.actor.id === me.id && entry.id
  useEffect(() => {
    if (askedId) spread.current?.scrollIntoView({ block: 'nearest' })
  }, [askedId])

  const event = entry?.event as SpreadFragment['event'] | undefined
  if (!entry || !event || !('question' in event) || entry.id === clearedId) return null
  return (
    <div ref={spread} role="region" aria-label={t('The oracle’s answer')}>
      <IndexCard
        key={entry.id}
        tone={entry.private ? 'secret' : 'accent'}
        eyebrow={entry.private ? t('The oracle, in private') : t('{name} asked the oracle', { name: entry.actor.name })}
        title={event.question || t('A question unspoken')}
        actions={<Button size="sm" icon={X} label={t('Clear the spread')} onPress={() => clear(entry.id)} />}
      >
        <Grid min="14rem">
          {'draws' in event
            ? event.draws.map((draw, index) => <ExtraReading key={index} {...draw} />)
            : event.oracleCards.map(({ card, ...words }) => <Reading key={card.key} card={card} words={words} />)}
        </Grid>
      </IndexCard>
    </div>
  )
}
