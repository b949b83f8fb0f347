import { ExternalLink, Heart, Languages, Unplug, WifiOff } from 'lucide-react'
import { useEffect, useState } from 'react'

import { RevokeCurrentApiTokenDocument } from '~/api/generated/features/owlbear/owlbear'
import { askOverHttp, serverUrl } from '~/api/http'
import { useIsReachable } from '~/api/socket'
import { tableHref } from '~/app/routes'
import { LanguageChoice } from '~/features/settings/LanguageChoice'
import { Waits } from '~/features/waits/Waits'
import { t } from '~/i18n'
import { OpenedForm } from '~/table/forms/openForm'
import { usePlugins } from '~/table/game'
import { OpenPanel } from '~/table/layout/OpenPanel'
import { useIsGm, useMySeat, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { Slot } from '~/table/Slot'
import { Button } from '~/ui/Button'
import { confirm } from '~/ui/confirm'
import { Contained } from '~/ui/Contained'
import { Dialog } from '~/ui/Dialog'
import { Menu, MenuItem } from '~/ui/Menu'
import { toast } from '~/ui/toast'

import { setConnection } from '../connection'
import { onFrameMessage } from '../frames'
import { useRoom } from '../room'
import styles from './Popover.module.css'
import { TokensDialog } from './TokensDialog'

/** The table's own stage and dock, with no party, map or log. */
export function PopoverLayout() {
  const { game } = usePlugins()
  const isBroken = useLiveTable((table) => table.isBroken)
  const isLive = useIsReachable() && !isBroken
  return (
    <div className={styles.table} data-connection={isLive ? 'live' : 'lost'}>
      <Bar />
      <div role="status" className={styles.connection} data-react-aria-top-layer>
        {!isLive && (
          <p>
            <WifiOff aria-hidden />
            {t('Connection lost. Reconnecting, and keeping what you type.')}
          </p>
        )}
      </div>
      <Slot name="Banner" />
      <Waits />
      <main className={styles.stage}>
        <div className={styles.boards}>
          <Slot name="Backdrop" />
          <Contained>{game && <game.Stage />}</Contained>
        </div>
        <div className={styles.dock}>
          <Contained>{game?.Dock && <game.Dock />}</Contained>
        </div>
      </main>
      <OpenPanel />
      <OpenedForm />
      <Slot name="Overlay" />
    </div>
  )
}

async function disconnect(campaignId: string) {
  const body = t('You keep your seat. To play it from here again, you will need a new code.')
  if (!(await confirm({ title: t('Disconnect from this room?'), body, action: t('Disconnect') }))) return
  // The request takes the token with it, so this browser can forget it without waiting for the server.
  const revoking = askOverHttp(RevokeCurrentApiTokenDocument, { input: { campaignId } })
  setConnection({})
  if (!(await revoking)) toast(t('The server did not answer. Revoke this token at the table, under Apps and streams.'))
}

function Bar() {
  const table = useTable()
  const seat = useMySeat()
  const [dialog, setDialog] = useState<'tokens' | 'language'>()
  const close = () => setDialog(undefined)
  const hasHealth = !!usePlugins().game?.token?.healthOf
  const isGmInOwlbear = useRoom((room) => room.isGm)
  const mayTie = useIsGm() && isGmInOwlbear && hasHealth
  useEffect(() => onFrameMessage(({ kind }) => kind === 'showTokens' && setDialog('tokens')), [])

  return (
    <header className={styles.bar}>
      <h1>
        <bdi>{table.name}</bdi>{' '}
        <small>
          <bdi>{seat.name}</bdi>
        </small>
      </h1>
      {mayTie && (
        <Button size="sm" icon={Heart} onPress={() => setDialog('tokens')}>
          {t('Tokens')}
        </Button>
      )}
      <Slot name="BarActions" />
      <Menu label={t('Extension menu')}>
        <MenuItem icon={ExternalLink} href={serverUrl(`./${tableHref(table.id, seat.id)}`)} target="_blank">
          {t('Open the whole table')}
        </MenuItem>
        <MenuItem icon={Languages} onAction={() => setDialog('language')}>
          {t('Language')}
        </MenuItem>
        <MenuItem icon={Unplug} onAction={() => void disconnect(table.id)}>
          {t('Disconnect')}
        </MenuItem>
      </Menu>
      {dialog === 'tokens' && mayTie && <TokensDialog onClose={close} />}
      {dialog === 'language' && (
        <Dialog title={t('Language')} onClose={close}>
          <LanguageChoice />
        </Dialog>
      )}
    </header>
  )
}
