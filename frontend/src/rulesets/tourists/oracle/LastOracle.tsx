import { X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'

import { t } from '~/i18n'
import type { LogEntry } from '~/table/live/entities'
import { onNewEntry } from '~/table/live/follow'
import { useMySeat } from '~/table/live/hooks'
import { Button } from '~/ui/Button'
import { IndexCard } from '~/ui/IndexCard'
import { Grid } from '~/ui/Layout'

import { cardOfCode } from '../cards/Card'
import { ExtraSpread } from './ExtraSpread'
import { Reading } from './Reading'

const ASKED = ['OracleAsked', 'OracleDeckAsked']
const MOVED_ON = ['SceneBegan', 'SessionEnded']

/** The last spread lies on the table until the viewer clears it or the story moves on. The log keeps it. */
export function LastOracle() {
  const me = useMySeat()
  const [entry, setEntry] = useState<LogEntry>()
  const spread = useRef<HTMLDivElement>(null)
  useEffect(() => {
    setEntry(undefined)
    return onNewEntry((heard) => {
      if (ASKED.includes(heard.event.kind)) setEntry(heard)
      else if (MOVED_ON.includes(heard.event.kind)) setEntry(undefined)
    })
  }, [me.id])
  useEffect(() => {
    if (entry?.actor.id === me.id) spread.current?.scrollIntoView({ block: 'nearest' })
  }, [entry, me.id])
  if (!entry) return null

  const { name } = entry.actor
  const question = entry.parts.find((_, index) => entry.parts[index - 1]?.text.endsWith('“'))?.text
  return (
    <div ref={spread} role="region" aria-label={t('The oracle’s answer')}>
      <IndexCard
        key={entry.id}
        tone={entry.private ? 'secret' : 'accent'}
        eyebrow={entry.private ? t('The oracle, in private') : t('{name} asked the oracle', { name })}
        title={question ?? t('A question unspoken')}
        actions={<Button size="sm" icon={X} label={t('Clear the spread')} onPress={() => setEntry(undefined)} />}
      >
        <Grid min="14rem">
          {entry.event.kind === 'OracleDeckAsked' && <ExtraSpread entryId={entry.id} />}
          {entry.parts.map(
            ({ kind, code }) => kind === 'CARD' && code && <Reading key={code} card={cardOfCode(code)} />,
          )}
        </Grid>
      </IndexCard>
    </div>
  )
}
