import { DoorClosed, RefreshCw, Unplug } from 'lucide-react'

import { CampaignExistsDocument } from '~/api/generated/table/table'
import type { Refusal } from '~/api/http'
import { useQuery } from '~/api/useQuery'
import { DeadEnd } from '~/app/Page'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Loading } from '~/ui/Loading'

interface ShutProps {
  campaignId: string
  reason?: Refusal
  wasSeated?: boolean
}

/** What stands in place of a table that this browser cannot, or can no longer, see. */
export function Shut({ campaignId, reason, wasSeated }: ShutProps) {
  // A deleted campaign takes its seats with it, so the refusal is the same as for a lost seat.
  const mayBeDeleted = !reason || reason.code === 'NO_SEAT' || reason.code === 'NOT_SIGNED_IN'
  const { data, error } = useQuery(CampaignExistsDocument, mayBeDeleted ? { campaignId } : null)
  if (mayBeDeleted && !data && !error) return <Loading />
  const reload = (
    <Button variant="primary" onPress={() => location.reload()}>
      {t('Reload')}
    </Button>
  )
  switch (data?.campaignExists === false ? 'NOT_FOUND' : reason?.code) {
    case undefined:
    case 'NO_SEAT':
      return wasSeated ? (
        <DeadEnd icon={DoorClosed} title={t('You no longer have a seat at this table')}>
          {t(
            'The seat was removed, given up, or taken up from another browser. Your characters are still yours. To come back, ask the GM for a link.',
          )}
        </DeadEnd>
      ) : (
        <DeadEnd icon={DoorClosed} title={t('You have no seat at this table')}>
          {t(
            'Ask the GM for an invite. If you have played here in another browser, sign in from the home page, or ask the GM for a new link to your seat.',
          )}
        </DeadEnd>
      )
    case 'NOT_SIGNED_IN':
      return (
        <DeadEnd icon={DoorClosed} title={t('You are signed out')}>
          {t('Sign in again from the home page to get back to the table.')}
        </DeadEnd>
      )
    case 'NOT_FOUND':
      return (
        <DeadEnd icon={DoorClosed} title={t('This campaign is gone')}>
          {t('It was deleted, or it was a ready-made campaign and has expired.')}{' '}
          {!wasSeated && t('If someone sent you this link, check that it came whole.')}
        </DeadEnd>
      )
    case 'BAD_REQUEST':
      return (
        <DeadEnd icon={RefreshCw} title={t('The server has changed')} action={reload}>
          {t('Reload the page to carry on. Nothing is lost.')}
        </DeadEnd>
      )
    default:
      return (
        <DeadEnd icon={Unplug} title={t('The table could not be opened')} action={reload}>
          {reason?.message}
        </DeadEnd>
      )
  }
}
