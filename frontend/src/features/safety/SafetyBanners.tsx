import { Flag, Pause, Play, X } from 'lucide-react'
import { useEffect } from 'react'

import { Sentence } from '~/features/log/Entry'
import { isolated, t } from '~/i18n'
import { Banner } from '~/table/layout/Banner'
import { useDismissal } from '~/table/live/dismissal'
import type { LogEntry } from '~/table/live/entities'
import { useTable } from '~/table/live/hooks'
import { useLatestEntries } from '~/table/live/latestEntries'
import { onUnseenEntry } from '~/table/live/unseen'
import { wordsOf } from '~/table/live/words'
import { MoveButton } from '~/table/moves/MoveButton'
import { useNavigation } from '~/table/navigation'
import { announce } from '~/ui/announce'
import { Button } from '~/ui/Button'
import { toast } from '~/ui/toast'

const MOST_FLAGS = 30
const MOST_NOTES_SHOWN = 3
const A_DAY_MS = 24 * 60 * 60 * 1000

/** The flags that this seat has yet to dismiss. One lapses when it is a day old and its session is over. */
function useRaisedFlags() {
  const { session } = useTable()
  const flags = useLatestEntries(['MomentFlagged'], MOST_FLAGS)
  const [dismissedId, dismiss] = useDismissal('flag')
  const raised = flags
    .slice(flags.findIndex(({ id }) => id === dismissedId) + 1)
    .filter(({ sessionId, createdAt }) => sessionId === session?.id || Date.now() - Date.parse(createdAt) < A_DAY_MS)
  return [raised, dismiss] as const
}

function SeveralFlags({ flags }: { flags: LogEntry[] }) {
  const notes = [...new Set(flags.flatMap(({ event }) => ('flagNote' in event && event.flagNote) || []))]
  return (
    <>
      {t('{count} flags ask the table to steer away from what is happening.', { count: flags.length })}{' '}
      {notes.length > MOST_NOTES_SHOWN && `${t('The log has all their notes.')} `}
      {notes.slice(-MOST_NOTES_SHOWN).map(isolated).join(' · ')}
    </>
  )
}

/** A dialog hides the banners. The safety tools' own is about to close, and must leave no sign. */
function tellOverDialog(entry: LogEntry) {
  if (entry.event.kind !== 'MomentFlagged' && entry.event.kind !== 'TablePaused') return
  if (document.querySelector('[role=dialog]') && useNavigation.getState().panel?.id !== 'safety')
    toast(wordsOf(entry), { tone: 'danger' })
}

/** The same on every screen, that of whoever pressed too. The log announces a pause to screen readers. */
export function SafetyBanners() {
  const table = useTable()
  const [flags, dismissUpTo] = useRaisedFlags()
  const flag = flags.at(-1)
  useEffect(() => onUnseenEntry('safety', tellOverDialog), [])
  const [flagId, flagWords] = [flag?.id, flag && wordsOf(flag)]
  useEffect(() => {
    if (flagWords) announce(flagWords)
  }, [flagId, flagWords])
  const resume = (
    <MoveButton on={table} move="resumePlay" input={{}} size="sm" variant="primary" icon={Play}>
      {t('Resume play')}
    </MoveButton>
  )
  const dismiss = <Button size="sm" icon={X} label={t('Dismiss')} onPress={() => flag && dismissUpTo(flag.id)} />
  return (
    <>
      {table.paused && (
        <Banner label={t('Paused')} tone="danger" icon={Pause} actions={resume}>
          <strong>{t('The table is paused.')}</strong> {t('Nobody has to say why. The GM resumes when all are ready.')}
        </Banner>
      )}
      {flag && (
        <Banner label={t('Flagged')} tone="warn" icon={Flag} actions={dismiss}>
          {flags.length > 1 ? <SeveralFlags flags={flags} /> : <Sentence entry={flag} />}
        </Banner>
      )}
    </>
  )
}
