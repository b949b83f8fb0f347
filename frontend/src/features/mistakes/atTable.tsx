import { Undo2 } from 'lucide-react'
import { useEffect } from 'react'

import type { Answer } from '~/api/http'
import { useAction } from '~/api/useAction'
import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import type { LogEntry } from '~/table/live/entities'
import { onNewEntry } from '~/table/live/follow'
import { useAnyEntity, useMySeat, useTable } from '~/table/live/hooks'
import { wordsOf } from '~/table/live/words'
import { offers, sendMove, useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { toast } from '~/ui/toast'

import { useLastDeed, useMayUndo } from './slips'

const LAST_DEED = 'undo-last-deed'
const TALK = ['Said', 'Whispered', 'DiceRolled']

function UndoEntry({ entry }: { entry: LogEntry }) {
  const undo = useMove('undoSlip')
  const isOffered = offers(useTable(), 'undoSlip')
  if (!useMayUndo(entry) || !isOffered) return null
  const press = () => undo.run({ entryId: entry.id })
  return <Button size="sm" icon={Undo2} label={t('Undo')} isPending={undo.isPending} onPress={press} />
}

function followOwnDeeds(seatId: string) {
  let isSameFrame = false
  const stop = onNewEntry((entry) => {
    if (entry.actor.id !== seatId || TALK.includes(entry.event.kind)) return
    // A knockout comes in the same frame as its bruise, and is part of the same deed.
    if (entry.undoableBy) useLastDeed.setState({ entry }, true)
    else if (!isSameFrame) useLastDeed.setState({}, true)
    isSameFrame = true
    queueMicrotask(() => (isSameFrame = false))
  })
  return () => {
    stop()
    useLastDeed.setState({}, true)
  }
}

/** In the top bar straight after a slip, so that undoing takes one press from any pane. */
function UndoLastDeed() {
  const seatId = useMySeat().id
  useEffect(() => followOwnDeeds(seatId), [seatId])
  const { entry, tokenId = '' } = useLastDeed()
  const mayUndo = useMayUndo(entry)
  const mayPutBack = offers(useAnyEntity(tokenId), 'undoTokenMove')
  const undo = useAction(async (): Promise<Answer<unknown>> => {
    if (!entry) return sendMove('undoTokenMove', { tokenId })
    const answer = await sendMove('undoSlip', { entryId: entry.id })
    if (answer.ok) toast(t('Undone: {slip}', { slip: wordsOf(entry) }))
    return answer
  })
  if (!mayUndo && !mayPutBack) return null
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
