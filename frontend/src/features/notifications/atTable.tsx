import { Bell } from 'lucide-react'
import { lazy, useEffect } from 'react'

import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import { useMySeat, useTable } from '~/table/live/hooks'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'

import { reportAtOnce, reportAttention } from './attention'
import { pushObstacle } from './obstacles'
import { renewPush, useWantsPush } from './subscription'

function KeepQuietHere() {
  const { id: campaignId, expiresAt } = useTable()
  const wantsPush = useWantsPush()
  useEffect(() => (expiresAt ? undefined : reportAttention(campaignId)), [campaignId, expiresAt])
  useEffect(() => {
    if (wantsPush) void renewPush(campaignId).then(reportAtOnce)
  }, [campaignId, wantsPush])
  return null
}

/** Only for someone who has yet to opt in, and can. The table's menu has the dialog for everyone. */
function Offer({ label }: { label: string }) {
  const [{ expiresAt }, wantsPush, obstacle] = [useTable(), useWantsPush(), pushObstacle()]
  if (expiresAt || wantsPush || (obstacle && obstacle !== 'notOnHomeScreen')) return null
  return <Button size="sm" variant="quiet" icon={Bell} label={label} onPress={() => openPanel('notifications')} />
}

function OfferForMoves() {
  return useMySeat().role === 'SPECTATOR' ? null : <Offer label={t('Tell me when it is my move')} />
}

export default {
  Overlay: KeepQuietHere,
  BetweenSessions: () => <Offer label={t('Tell me when it begins')} />,
  WaitingForOthers: OfferForMoves,
  panels: [
    {
      id: 'notifications',
      menu: { title: () => t('Notifications'), icon: Bell, group: 'setUp' },
      Component: lazy(() => import('./NotificationsDialog')),
    },
  ],
} satisfies Extension
