import { Undo2 } from 'lucide-react'

import type { Answer } from '~/api/http'
import { useAction } from '~/api/useAction'
import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import type { LogEntry } from '~/table/live/entities'
import { useEntities, useTable } from '~/table/live/hooks'
import { wordsOf } from '~/table/live/words'
import { offers, sendMove, useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { toast } from '~/ui/toast'

import { useLastDeed } from './lastDeed'
import { useMayUndo } from './slips'

const LAST_DEED = 'undo-last-deed'

function UndoEntry({ entry }: { entry: LogEntry }) {
  const undo = useMove('undoSlip')
  const isOffered = offers(useTable(), 'undoSlip')
  if (!useMayUndo(entry) || !isOffered) return null
  const press = () => undo.run({ entryId: entry.id })
  return <Button size="sm" icon={Undo2} label={t('Undo')} isPending={undo.isPending} onPress={press} />
}

/** In the top bar straight after a slip, so that undoing takes one press from any pane. */
function UndoLastDeed() {
  const { entry, tokenIds = [] } = useLastDeed()
  const mayUndo = useMayUndo(entry)
  const moved = useEntities('MapToken', (token) => tokenIds.includes(token.id) && offers(token, 'undoTokenMove'))
  const undo = useAction(async (): Promise<Answer<unknown>> => {
    if (!entry) {
      const answers = await Promise.all(moved.map(({ id }) => sendMove('undoTokenMove', { tokenId: id })))
      return answers.find(({ ok }) => !ok) ?? { ok: true, data: {} }
    }
    const answer = await sendMove('undoSlip', { entryId: entry.id })
    if (answer.ok) toast(t('Undone: {slip}', { slip: wordsOf(entry) }))
    return answer
  })
  if (!mayUndo && !moved.length) return null
  return (
    <Button id={LAST_DEED} icon={Undo2} label={t('Undo my last move')} isPending={undo.isPending} onPress={undo.run} />
  )
}

function undoLastDeed() {
  const button = document.getElementById(LAST_DEED)
  if (button) button.click()
  else toast(t('Your last move is not one to undo. The log has an arrow on each that is.'))
}

export default {
  EntryActions: UndoEntry,
  BarActions: UndoLastDeed,
  shortcuts: [{ key: 'u', title: () => t('Undo my last move'), run: undoLastDeed }],
} satisfies Extension
