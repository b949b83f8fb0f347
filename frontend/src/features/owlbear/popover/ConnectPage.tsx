import { ExternalLink, Plug } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'

import { RedeemConnectCodeDocument } from '~/api/generated/features/owlbear/owlbear'
import { mutate, randomId, serverUrl } from '~/api/http'
import { useAction } from '~/api/useAction'
import { rich, t } from '~/i18n'
import { Button, ButtonLink } from '~/ui/Button'
import { TextField } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { isUnstored } from '~/ui/storage'
import { toast } from '~/ui/toast'

import { CONNECTION_KEY, setConnection, useConnection } from '../connection'
import { ManifestAddress } from '../ManifestAddress'
import styles from './Popover.module.css'

/** What the popover shows while it has no table. */
export function Notepaper({ children }: { children: ReactNode }) {
  return (
    <main className={styles.notepaper}>
      <h1>
        <img src={serverUrl('icon.svg')} alt="" /> {t('NDT')}
      </h1>
      {children}
    </main>
  )
}

export function ConnectPage() {
  const wasCutOff = useConnection((connection) => connection.wasCutOff)
  const [code, setCode] = useState('')
  // One id for every press, so that a code whose answer was lost can be sent again.
  const [requestId] = useState(randomId)
  const redeem = useAction(() => mutate(RedeemConnectCodeDocument, { code, requestId }))

  async function connect(event: FormEvent) {
    event.preventDefault()
    const answer = await redeem.run()
    if (!answer.ok || !answer.data.secret) return
    setConnection({ secret: answer.data.secret })
    if (isUnstored(CONNECTION_KEY))
      toast(t('This browser lets the extension store nothing, so you will need a new code when you reopen the room.'))
  }

  return (
    <Notepaper>
      {wasCutOff && (
        <Notice tone="warn">{t('This connection was revoked, or its seat has gone. Connect with a new code.')}</Notice>
      )}
      <p>
        {rich(
          'To connect your seat, open the menu at your NDT table. Choose <b>Apps and streams</b>, then <b>Owlbear Rodeo</b>, and get a code.',
        )}
      </p>
      <Stack as="form" onSubmit={connect}>
        <TextField
          label={t('Connect code')}
          className={styles.code}
          value={code}
          onChange={setCode}
          error={redeem.errorOf('code')}
          dir="ltr"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
        />
        <Row justify="space-between">
          <ButtonLink href={serverUrl('.')} target="_blank" variant="quiet" icon={ExternalLink}>
            {t('Open NDT')}
          </ButtonLink>
          <Button type="submit" variant="primary" icon={Plug} isPending={redeem.isPending}>
            {t('Connect')}
          </Button>
        </Row>
      </Stack>
    </Notepaper>
  )
}

export function OutsideOwlbear() {
  return (
    <Notepaper>
      <p>{t('This page is NDT’s extension for Owlbear Rodeo, and works only inside a room there.')}</p>
      <ManifestAddress />
    </Notepaper>
  )
}
