import { startSession } from '~/features/sessions/SessionControls'
import { t } from '~/i18n'
import { draftsInWords } from '~/table/draftCharacters'
import { useEntities, useMySeat, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { offers } from '~/table/moves/makeMove'
import { openPanel } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { Button } from '~/ui/Button'

/** What to do next, for a seat that no move waits for. A newcomer is told even while the others are busy. */
export function NextStep({ isTableIdle }: { isTableIdle: boolean }) {
  const table = useTable()
  const me = useMySeat()
  const isAlone = useEntities('Seat').length === 1
  const hasCharacter =
    useEntities('Character', ({ seatId, presence }) => seatId === me.id && presence !== 'RETIRED').length > 0
  const drafts = useLiveTable(draftsInWords)

  const step = (sentence: string, action: string, onPress: () => unknown) => (
    <>
      <p>{sentence}</p>
      <Button size="sm" variant="primary" onPress={onPress}>
        {action}
      </Button>
    </>
  )
  if (table.archivedAt) return <p>{t('This campaign is archived. Its GM can bring it back in the admin site.')}</p>
  if (table.paused) return isTableIdle && <p>{t('Take the time that you need.')}</p>
  if (offers(table, 'createInvite') && isAlone)
    return step(t('The table is set.'), t('Invite your players'), () => openPanel('invites'))
  if (offers(table, 'createCharacter') && !hasCharacter)
    return step(t('Who will you be?'), t('Make your character'), () => openPanel('newCharacter'))
  if (!isTableIdle) return null
  if (table.session) return <p>{t('No move is waiting. On with the story.')}</p>
  if (offers(table, 'startSession'))
    return step(drafts || t('Is everyone ready?'), t('Start the session'), startSession)
  return (
    <>
      <p>{t('The GM has yet to start a session.')}</p>
      <Slot name="BetweenSessions" />
    </>
  )
}
