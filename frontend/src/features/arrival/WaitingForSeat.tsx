import { Hourglass } from 'lucide-react'
import { useEffect } from 'react'

import { WithdrawSeatRequestDocument } from '~/api/generated/features/arrival/arrival'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { rich, t } from '~/i18n'
import { announce } from '~/ui/announce'
import { Button } from '~/ui/Button'
import { Notice } from '~/ui/Notice'
import { Hint, Name } from '~/ui/Text'

import type { Invite } from './ReturnDialog'

const ASK_EVERY_MS = 3000

interface WaitingForSeatProps {
  invite: Invite
  request: NonNullable<Invite['seatRequest']>
  /** Fetches the invite again. */
  reload: () => void
  onWithdrawn: () => void
}

/** Takes the place of the invite's form while the GM has yet to answer. */
export function WaitingForSeat({ invite, request, reload, onWithdrawn }: WaitingForSeatProps) {
  const withdraw = useAction(() => mutate(WithdrawSeatRequestDocument, { campaignId: invite.campaignId }))
  // Someone with no seat cannot follow the table, so the page keeps asking.
  useEffect(() => {
    const timer = setInterval(reload, ASK_EVERY_MS)
    return () => clearInterval(timer)
  }, [invite, reload])
  const number = request.checkNumber
  useEffect(() => announce(t('The GM has been asked. Your number is {number}.', { number })), [number])

  const gm = <Name>{invite.gmName}</Name>
  const name = <Name>{invite.seats.find(({ id }) => id === request.seatId)?.name}</Name>
  return (
    <>
      <Notice icon={Hourglass}>
        {rich('Waiting for {gm} to give you the seat of {name}. If they ask, your number is <b>{number}</b>.', {
          gm,
          name,
          number,
        })}
      </Notice>
      <Hint>{t('The table opens by itself. You can also close this page, and open the invite again later.')}</Hint>
      <Button isPending={withdraw.isPending} onPress={async () => (await withdraw.run()).ok && onWithdrawn()}>
        {t('Take back my request')}
      </Button>
    </>
  )
}
