import { Crown, Eye, Link, UserPlus, UserRound, UserX } from 'lucide-react'
import { useState } from 'react'

import { CreateSeatLinkDocument } from '~/api/generated/features/seats/seats'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { OneTimeLinkDialog } from '~/features/invites/ShareLink'
import { listOf, t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import type { Seat } from '~/table/live/entities'
import { useEntities, useMySeat, useTable } from '~/table/live/hooks'
import { useLiveTable, whereAmI } from '~/table/live/store'
import { offers } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Avatar } from '~/ui/Avatar'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { Row, Stack } from '~/ui/Layout'
import { Menu } from '~/ui/Menu'
import { Hint, Name } from '~/ui/Text'

import { roleName } from './roles'
import styles from './Seats.module.css'

export function SeatsDialog({ onClose }: PanelProps) {
  const table = useTable()
  const seats = useEntities('Seat')
  const invite = offers(table, 'createInvite') && (
    <Button icon={UserPlus} onPress={() => openPanel('invites')}>
      {t('Invite people')}
    </Button>
  )
  return (
    <Dialog title={t('People at the table')} onClose={onClose} footer={invite}>
      <Stack as="ul">
        {seats.map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </Stack>
    </Dialog>
  )
}

function SeatRow({ seat }: { seat: Seat }) {
  const isMe = useMySeat().id === seat.id
  const isOnline = useLiveTable((table) => table.onlineSeatIds.includes(seat.id))
  const shared = useEntities('Seat', ({ id }) => seat.sharedWithSeatIds.includes(id))
  const plays = useEntities('Character', (pc) => pc.seatId === seat.id && !pc.masterId && pc.presence !== 'RETIRED')
  const names = (named: readonly { name: string }[]) => ({ names: listOf(named.map(({ name }) => name)) })
  const facts = [
    isOnline ? t('Online') : t('Offline'),
    plays.length > 0 && t('Plays {names}', names(plays)),
    shared.length > 0 && t('The same person as {names}', names(shared)),
  ]
  return (
    <li className={styles.seat} aria-label={seat.name}>
      <Avatar name={seat.name} isOnline={isOnline} />
      <div className={styles.about}>
        <Row>
          <Name>{seat.name}</Name>
          <Badge tone={seat.role === 'GM' ? 'warn' : 'neutral'}>{roleName(seat.role)}</Badge>
          {isMe && <Badge tone="good">{t('You')}</Badge>}
        </Row>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </div>
      {seat.moves.length > 0 && <SeatMenu seat={seat} />}
    </li>
  )
}

function SeatMenu({ seat }: { seat: Seat }) {
  const { id: seatId, name } = seat
  const [link, setLink] = useState<{ secret: string; expiresAt: string } | null>()
  const createLink = useAction(() => mutate(CreateSeatLinkDocument, { ...whereAmI(), seatId }))
  const watches = seat.role === 'SPECTATOR'
  const questions = {
    link: {
      title: t('Has {name} lost their browser?', { name }),
      body: t(
        'Whoever opens the new link takes this seat and its characters, with fresh Sleeves, and without its whispers or its player’s private notes. The table is told. Someone who has a password loses nothing by signing in instead. An imported seat that nobody has taken yet comes with all that the file held.',
      ),
      action: t('Make the link'),
    },
    handOn: {
      title: t('Make {name} the GM?', { name }),
      body: t('They get all that you prepared in secret, and you become a player. Only they can hand the role back.'),
      action: t('Hand it on'),
      danger: true,
    },
    remove: {
      title: t('Remove {name}?', { name }),
      body: t(
        'They are cut off at once, and their characters retire. They keep those and their own notes, but not the log. Revoke the invite too if they must not come back.',
      ),
      action: t('Remove'),
      danger: true,
    },
  }
  async function makeLink() {
    const answer = await createLink.run()
    if (answer.ok) setLink(answer.data.link)
  }
  return (
    <>
      <Menu label={t('Actions for {name}', { name })}>
        <MoveMenuItem
          on={seat}
          move="changeSeatRole"
          input={{ seatId, role: watches ? 'PLAYER' : 'SPECTATOR' }}
          icon={watches ? UserRound : Eye}
        >
          {watches ? t('Make a player') : t('Make a spectator')}
        </MoveMenuItem>
        <MoveMenuItem on={seat} move="createSeatLink" icon={Link} ask={questions.link} onPress={makeLink}>
          {t('New link for a lost browser')}
        </MoveMenuItem>
        <MoveMenuItem on={seat} move="handOnGmRole" input={{ seatId }} icon={Crown} ask={questions.handOn}>
          {t('Hand on the GM’s role')}
        </MoveMenuItem>
        <MoveMenuItem on={seat} move="removeSeat" input={{ seatId }} icon={UserX} danger ask={questions.remove}>
          {t('Remove from the table')}
        </MoveMenuItem>
      </Menu>
      {link && (
        <OneTimeLinkDialog title={t('A new link for {name}', { name })} link={link} onClose={() => setLink(null)}>
          {t('Send it to them alone.')}
        </OneTimeLinkDialog>
      )}
    </>
  )
}
