import { Eye } from 'lucide-react'

import type { RollStepFragment } from '~/api/generated/rulesets/beyond/table'
import { t } from '~/i18n'
import type { LogEntry } from '~/table/live/entities'
import { useIsGm, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'

/** The entries that set a roll's number, reveal it or drop it. */
const ANSWERS = ['RollAgreed', 'TargetNumberTold', 'RollWaived', 'RollRefused']

const stepOf = (entry: LogEntry) => entry.event as RollStepFragment['event']

/** The roll whose number this entry notes for the GM, if that number is still hidden. */
export function rollHiddenBy(entry: LogEntry, log: readonly LogEntry[]) {
  const step = stepOf(entry)
  if (!('revealed' in step) || step.revealed) return undefined
  const lastAnswer = log.findLast((other) => {
    const otherStep = stepOf(other)
    return ANSWERS.includes(other.event.kind) && 'rollId' in otherStep && otherStep.rollId === step.rollId
  })
  return lastAnswer?.id === entry.id ? step.rollId : undefined
}

/** A roll leaves the tray when its character rolls again. Its log entry stays, so the number is revealed from there. */
export function RevealNumber({ entry }: { entry: LogEntry }) {
  const rollId = useLiveTable(({ log }) => rollHiddenBy(entry, log))
  return rollId && <RevealButton rollId={rollId} />
}

function RevealButton({ rollId }: { rollId: string }) {
  const { archivedAt, paused } = useTable()
  const reveal = useMove('revealTargetNumber')
  if (!useIsGm() || archivedAt) return null
  return (
    <Button
      size="sm"
      icon={Eye}
      label={t('Reveal the number')}
      refusal={paused ? t('The table is paused.') : undefined}
      isPending={reveal.isPending}
      onPress={() => reveal.run({ rollId })}
    />
  )
}
