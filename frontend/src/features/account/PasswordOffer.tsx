import { KeyRound, X } from 'lucide-react'
import { useState } from 'react'

import { isTemporary } from '~/features/invites/address'
import { useShareAddress } from '~/features/invites/useShareAddress'
import { t } from '~/i18n'
import { usePlugins } from '~/table/game'
import { Banner } from '~/table/layout/Banner'
import { entitiesOf, useMySeat, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { Button } from '~/ui/Button'
import { recall, remember } from '~/ui/storage'

import { SetPasswordDialog } from './PasswordDialogs'
import { useAccount } from './useAccount'

const offeredKey = (userId: string) => `passwordOffered:${userId}`

/** Whether this seat has something to lose, and nothing to do: a finished character, or for the GM a player. */
function useIsGoodMoment() {
  const { id, role } = useMySeat()
  const { game } = usePlugins()
  return useLiveTable((table) => {
    if (entitiesOf('Wait', table).some((wait) => wait.waitsForSeatId === id)) return false
    if (role === 'GM') return entitiesOf('Seat', table).some((seat) => seat.role === 'PLAYER')
    const drafts = game?.draftIds?.(table) ?? []
    return entitiesOf('Character', table).some((it) => it.seatId === id && !drafts.includes(it.id))
  })
}

/** On an address that will not last, a guest is offered a password, once. */
export function PasswordOffer() {
  const isReadyMade = !!useTable().expiresAt
  const [isDue, setDue] = useState(false)
  // It stays until it is answered, so that the table does not jump at every move.
  if (useIsGoodMoment() && !isReadyMade && !isDue) setDue(true)
  // Only a tunnel's address is temporary, and those are HTTPS. Other pages are spared the queries.
  return isDue && location.protocol === 'https:' ? <Offer /> : null
}

function Offer() {
  const { server } = useShareAddress()
  const me = useAccount().data?.me
  const { name } = useMySeat()
  const [answer, setAnswer] = useState<'yes' | 'no'>()
  if (!server || !isTemporary(location.href, server) || !me || me.username) return null
  if (answer === 'no' || recall(offeredKey(me.id))) return null

  const decline = () => {
    remember(offeredKey(me.id), true)
    setAnswer('no')
  }
  const actions = (
    <>
      <Button size="sm" variant="primary" onPress={() => setAnswer('yes')}>
        {t('Add a password')}
      </Button>
      <Button size="sm" variant="quiet" icon={X} label={t('No, thanks')} onPress={decline} />
    </>
  )
  return (
    <>
      <Banner label={t('Keep your seat')} tone="neutral" icon={KeyRound} actions={actions}>
        {t('Next time the address will be different. A password keeps your seat.')}
      </Banner>
      {answer === 'yes' && (
        <SetPasswordDialog
          me={{ ...me, displayName: me.displayName || name }}
          hint={t(
            'Let your browser save it, and remember it too: at a new address the browser may not fill it in by itself.',
          )}
          onClose={decline}
        />
      )}
    </>
  )
}
