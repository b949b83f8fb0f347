import { Link, Link2Off, UserPlus } from 'lucide-react'

import { inviteHref } from '~/app/routes'
import { t } from '~/i18n'
import type { Extension, PanelProps } from '~/table/game'
import { useEntities, useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { Slot } from '~/table/Slot'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Row, Stack } from '~/ui/Layout'
import { Tabs } from '~/ui/Tabs'

import { ShareLink } from './ShareLink'

function Invites({ role, description }: { role: 'PLAYER' | 'SPECTATOR'; description: string }) {
  const table = useTable()
  const invites = useEntities('Invite', (invite) => invite.role === role)
  const revoking = {
    title: t('Revoke this invite?'),
    body: t('The link stops working. Those who joined by it keep their seats.'),
    action: t('Revoke'),
    danger: true,
  }
  if (invites.length === 0) {
    const create = (
      <MoveButton on={table} move="createInvite" input={{ role }} variant="primary">
        {t('Make an invite')}
      </MoveButton>
    )
    return (
      <EmptyState icon={Link} title={t('No invite is open')} action={create}>
        {description}
      </EmptyState>
    )
  }
  return (
    <Stack gap={5}>
      {invites.map((invite) => (
        <Stack key={invite.id}>
          <ShareLink label={t('Invite link')} href={inviteHref(invite.code)} description={description} />
          <Row justify="end">
            <MoveButton
              on={invite}
              move="revokeInvite"
              input={{ inviteId: invite.id }}
              ask={revoking}
              size="sm"
              variant="quiet"
              icon={Link2Off}
            >
              {t('Revoke this invite')}
            </MoveButton>
          </Row>
        </Stack>
      ))}
    </Stack>
  )
}

function InvitesDialog({ onClose }: PanelProps) {
  const players = (
    <Invites role="PLAYER" description={t('Anyone with this link types a name and sits down. They need no account.')} />
  )
  const spectators = (
    <Invites role="SPECTATOR" description={t('Spectators watch and chat. They see no secrets and make no moves.')} />
  )
  return (
    <Dialog title={t('Invite people')} onClose={onClose}>
      <Tabs
        label={t('Kinds of invite')}
        tabs={[
          {
            id: 'players',
            title: t('Players'),
            content: (
              <Stack gap={5}>
                {players}
                <Slot name="BesideInvite" />
              </Stack>
            ),
          },
          { id: 'spectators', title: t('Spectators'), content: spectators },
        ]}
      />
    </Dialog>
  )
}

export default {
  panels: [
    {
      id: 'invites',
      menu: { title: () => t('Invite people'), icon: UserPlus, group: 'people', gmOnly: true },
      Component: InvitesDialog,
    },
  ],
} satisfies Extension
