import { Link2Off } from 'lucide-react'
import { useEffect, useState } from 'react'

import { InvitePreviewDocument, JoinCampaignDocument } from '~/api/generated/features/arrival/arrival'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { DeadEnd } from '~/app/Page'
import { goInstead, tableHref } from '~/app/routes'
import { aboutOf } from '~/app/rulesets'
import { useAccountRevision } from '~/features/account/useAccount'
import { rich, t } from '~/i18n'
import { Button } from '~/ui/Button'
import { TextField } from '~/ui/Field'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Name } from '~/ui/Text'

import { ReturnDialog } from './ReturnDialog'
import { Ticket } from './Ticket'
import { WaitingForSeat } from './WaitingForSeat'

export function JoinPage({ inviteCode }: { inviteCode: string }) {
  const { data, error, reload } = useQuery(InvitePreviewDocument, { inviteCode }, useAccountRevision())
  const invite = data?.invitePreview
  const [typed, setTyped] = useState<string>()
  const [isReturning, setReturning] = useState(false)
  // The number of the last request seen waiting, and of the last one taken back. Any other that ends was declined.
  const [askedAs, setAskedAs] = useState<string>()
  const [withdrawnAs, setWithdrawnAs] = useState<string>()
  const request = invite?.seatRequest
  if (request && request.checkNumber !== askedAs) setAskedAs(request.checkNumber)
  const displayName = typed ?? data?.me?.displayName ?? ''
  const { run, isPending, errorOf } = useAction(() => mutate(JoinCampaignDocument, { inviteCode, displayName }))

  useEffect(() => {
    if (invite?.alreadySeated) goInstead(tableHref(invite.campaignId))
  }, [invite])

  if ((error && !invite) || invite === null) {
    return (
      <DeadEnd icon={Link2Off} title={t('This invite does not work')}>
        {error?.message ?? t('It was revoked, or part of the link is missing. Ask the GM for a new one.')}
      </DeadEnd>
    )
  }
  if (!invite || invite.alreadySeated) return <Loading />

  const about = aboutOf(invite.ruleset)
  const gm = <Name>{invite.gmName}</Name>
  if (request) {
    const onWithdrawn = () => {
      setWithdrawnAs(request.checkNumber)
      reload()
    }
    return (
      <Ticket
        poster={about?.poster}
        eyebrow={about?.title()}
        title={invite.campaignName}
        lead={t('Welcome back')}
        onSubmit={reload}
      >
        <WaitingForSeat invite={invite} request={request} reload={reload} onWithdrawn={onWithdrawn} />
      </Ticket>
    )
  }
  return (
    <Ticket
      poster={about?.poster}
      eyebrow={about?.title()}
      title={invite.campaignName}
      lead={
        invite.role === 'SPECTATOR'
          ? rich('{gm} invites you to watch.', { gm })
          : rich('{gm} has kept you a seat.', { gm })
      }
      onSubmit={async () => (await run()).ok && goInstead(tableHref(invite.campaignId))}
    >
      {askedAs !== withdrawnAs && <Notice tone="danger">{rich('{gm} did not give you that seat.', { gm })}</Notice>}
      <TextField
        autoFocus
        label={t('Your name')}
        description={t('What your friends call you.')}
        autoComplete="nickname"
        value={displayName}
        onChange={setTyped}
        error={errorOf('displayName')}
      />
      <Button type="submit" variant="primary" size="lg" isPending={isPending}>
        {t('Sit down')}
      </Button>
      <Button variant="quiet" onPress={() => setReturning(true)}>
        {t('I have played here before')}
      </Button>
      {isReturning && (
        <ReturnDialog inviteCode={inviteCode} invite={invite} onAsked={reload} onClose={() => setReturning(false)} />
      )}
    </Ticket>
  )
}
