import { Play, Square } from 'lucide-react'

import { showRefusal } from '~/api/useAction'
import { listOf, t } from '~/i18n'
import { useEntities, useTable } from '~/table/live/hooks'
import { makeMove, sendMove } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { confirm } from '~/ui/confirm'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'

export const startSession = () => makeMove('startSession', {})

/** A narration that is still owed is no open move, and would be dropped without a word. */
function BeforeEnding() {
  const waits = useEntities('Wait')
  const awaited = useEntities(
    'Seat',
    (seat) => seat.role !== 'GM' && waits.some((wait) => wait.waitsForSeatId === seat.id),
  )
  return (
    <Stack gap={3}>
      <p>{t('The log and the sheets are kept for next time.')}</p>
      {awaited.length > 0 && (
        <Notice tone="warn">
          {t('The table still waits for {names}.', { names: listOf(awaited.map(({ name }) => name)) })}
        </Notice>
      )}
    </Stack>
  )
}

async function endSession() {
  if (!(await confirm({ title: t('End the session?'), body: <BeforeEnding />, action: t('End the session') }))) return
  const answer = await sendMove('endSession', {})
  if (answer.ok) return
  if (answer.error.code !== 'MOVES_STILL_OPEN') return showRefusal(answer.error)

  const body = (
    <Stack gap={2}>
      <p>{t('Ending the session cancels these:')}</p>
      <ul>
        {String(answer.error.params.lines)
          .split('\n')
          .map((line, index) => (
            <li key={index}>{line}</li>
          ))}
      </ul>
    </Stack>
  )
  if (await confirm({ title: t('Some moves are still open'), body, action: t('Cancel them and end'), danger: true })) {
    await makeMove('endSession', { cancelOpenMoves: true })
  }
}

function useSessionControl() {
  const table = useTable()
  return table.session
    ? ({ on: table, move: 'endSession', icon: Square, onPress: endSession, children: t('End session') } as const)
    : ({ on: table, move: 'startSession', icon: Play, onPress: startSession, children: t('Start session') } as const)
}

export function SessionButton() {
  const control = useSessionControl()
  return !control.on.archivedAt && <MoveButton size="sm" {...control} />
}

export function SessionMenuItem() {
  const control = useSessionControl()
  return !control.on.archivedAt && <MoveMenuItem {...control} />
}
