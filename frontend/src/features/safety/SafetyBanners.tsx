import { Flag, Pause, Play, X } from 'lucide-react'
import { useEffect, useState } from 'react'

import { Sentence } from '~/features/log/Entry'
import { t } from '~/i18n'
import { Banner } from '~/table/layout/Banner'
import type { LogEntry } from '~/table/live/entities'
import { onNewEntry } from '~/table/live/follow'
import { useTable } from '~/table/live/hooks'
import { wordsOf } from '~/table/live/words'
import { MoveButton } from '~/table/moves/MoveButton'
import { useNavigation } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { toast } from '~/ui/toast'

/** The same on every screen, that of whoever pressed too. The log announces both to screen readers. */
export function SafetyBanners() {
  const table = useTable()
  const [flag, setFlag] = useState<LogEntry>()
  useEffect(
    () =>
      onNewEntry((entry) => {
        const { kind } = entry.event
        if (kind === 'MomentFlagged') setFlag(entry)
        else if (kind !== 'TablePaused') return
        // A dialog hides the banner. The safety tools' own is about to close, and must leave no sign.
        if (document.querySelector('[role=dialog]') && useNavigation.getState().panel?.id !== 'safety')
          toast(wordsOf(entry), { tone: 'danger' })
      }),
    [],
  )
  const resume = (
    <MoveButton on={table} move="resumePlay" input={{}} size="sm" variant="primary" icon={Play}>
      {t('Resume play')}
    </MoveButton>
  )
  const dismiss = <Button size="sm" icon={X} label={t('Dismiss')} onPress={() => setFlag(undefined)} />
  return (
    <>
      {table.paused && (
        <Banner label={t('Paused')} tone="danger" icon={Pause} actions={resume}>
          <strong>{t('The table is paused.')}</strong> {t('Nobody has to say why. The GM resumes when all are ready.')}
        </Banner>
      )}
      {flag && (
        <Banner label={t('Flagged')} tone="warn" icon={Flag} actions={dismiss}>
          <Sentence entry={flag} />
        </Banner>
      )}
    </>
  )
}
