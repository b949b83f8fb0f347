import { Link2Off } from 'lucide-react'
import { useEffect, useState } from 'react'

import { InvitePreviewDocument, JoinCampaignDocument } from '~/api/generated/features/arrival/arrival'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { DeadEnd } from '~/app/Page'
import { goInstead, tableHref } from '~/app/routes'
import { aboutOf } from '~/app/rulesets'
import { SignInDialog } from '~/features/account/PasswordDialogs'
import { useAccountRevision } from '~/features/account/useAccount'
import { rich, t } from '~/i18n'
import { Button } from '~/ui/Button'
import { TextField } from '~/ui/Field'
import { Loading } from '~/ui/Loading'
import { Name } from '~/ui/Text'

import { Ticket } from './Ticket'

export function JoinPage({ inviteCode }: { inviteCode: string }) {
  const { data, error } = useQuery(InvitePreviewDocument, { inviteCode }, useAccountRevision())
  const invite = data?.invitePreview
  const [typed, setTyped] = useState<string>()
  const [isSigningIn, setSigningIn] = useState(false)
  const displayName = typed ?? data?.me?.displayName ?? ''
  const { run, isPending, errorOf } = useAction(() => mutate(JoinCampaignDocument, { inviteCode, displayName }))

  useEffect(() => {
    if (invite?.alreadySeated) goInstead(tableHref(invite.campaignId))
  }, [invite])

  if (error || invite === null) {
    return (
      <DeadEnd icon={Link2Off} title={t('This invite does not work')}>
        {error?.message ?? t('It was revoked, or part of the link is missing. Ask the GM for a new one.')}
      </DeadEnd>
    )
  }
  if (!invite || invite.alreadySeated) return <Loading />

  const about = aboutOf(invite.ruleset)
  const gm = <Name>{invite.gmName}</Name>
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
      {!data.me && (
        <Button variant="quiet" size="sm" onPress={() => setSigningIn(true)}>
          {t('I already have a password')}
        </Button>
      )}
      {isSigningIn && <SignInDialog onClose={() => setSigningIn(false)} />}
    </Ticket>
  )
}
