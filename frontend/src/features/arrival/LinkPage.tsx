import { Link2Off } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'

import { LinkPreviewDocument, RedeemLinkDocument } from '~/api/generated/features/arrival/arrival'
import { mutate, randomId } from '~/api/http'
import { useAction } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { DeadEnd } from '~/app/Page'
import { goInstead, HOME, tableHref } from '~/app/routes'
import { RULESETS } from '~/app/rulesets'
import { accountChanged, mindingTheGuest } from '~/features/account/useAccount'
import { rich, t } from '~/i18n'
import { Button } from '~/ui/Button'
import { TextField } from '~/ui/Field'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { recall, remember } from '~/ui/storage'
import { Name } from '~/ui/Text'

import { Ticket } from './Ticket'

/** A one-time link is used by a press, so that a chat app's preview of it cannot use it up. */
export function LinkPage({ secret }: { secret: string }) {
  const { data, error } = useQuery(LinkPreviewDocument, { secret })
  const link = data?.linkPreview
  const [displayName, setDisplayName] = useState('')
  // If a press gets no answer the link may be spent, and then only the same request id is let in, also after a reload.
  const key = `outbox:link:${secret.slice(0, 8)}`
  const [unansweredId] = useState(() => recall<string>(key))
  const [mayBeOurs, setMayBeOurs] = useState(!!unansweredId)
  const [requestId] = useState(() => unansweredId ?? randomId())
  const { run, isPending, errorOf } = useAction(() =>
    mindingTheGuest((abandonGuest) => mutate(RedeemLinkDocument, { secret, displayName, abandonGuest, requestId })),
  )

  async function redeem() {
    remember(key, requestId)
    const answer = await run()
    if (answer.ok || answer.error.code === 'LINK_INVALID') remember(key, undefined)
    if (!answer.ok) return setMayBeOurs(false)
    accountChanged()
    const { campaign } = answer.data
    goInstead(campaign ? tableHref(campaign.id, campaign.seat.id) : HOME)
  }

  const isResuming = link === null && mayBeOurs
  const resume = useEffectEvent(redeem)
  useEffect(() => {
    if (isResuming) void resume()
  }, [isResuming])

  if (error || (link === null && !isResuming)) {
    return (
      <DeadEnd icon={Link2Off} title={t('This link does not work')}>
        {error?.message ?? t('It was used already, or has expired. Ask for a new one where you got it.')}
      </DeadEnd>
    )
  }
  if (!link) return <Loading />

  const name = <Name>{link.name}</Name>
  const device = {
    title: t('Carry on here'),
    lead: rich('This link signs this browser in as {name}.', { name }),
    action: t('Sign in'),
  }
  const byPurpose: Record<string, typeof device> = {
    OWNER: {
      title: t('Your own table'),
      lead: t('This link makes you the owner of this server, who can create campaigns.'),
      action: t('Become the owner'),
    },
    SEAT: {
      title: link.campaignName ?? '',
      lead: rich('This link gives you the seat of {name}.', { name }),
      action: t('Take the seat'),
    },
  }
  const { title, lead, action } = byPurpose[link.purpose] ?? device
  return (
    <Ticket poster={RULESETS[0]?.poster} eyebrow={t('One-time link')} title={title} lead={lead} onSubmit={redeem}>
      {link.purpose === 'OWNER' && !data.me && (
        <TextField
          autoFocus
          label={t('Your name')}
          autoComplete="nickname"
          value={displayName}
          onChange={setDisplayName}
          error={errorOf('displayName')}
        />
      )}
      {link.withholdsSecrets && (
        <Notice tone="warn">
          {t(
            'The seat comes without its earlier whispers and private notes. The notes stay under My notes, in the account or browser that wrote them. If you have a password, sign in instead, and you lose nothing.',
          )}
        </Notice>
      )}
      <Button type="submit" variant="primary" size="lg" isPending={isPending}>
        {action}
      </Button>
    </Ticket>
  )
}
