import { KeyRound, LogIn, LogOut, Smartphone } from 'lucide-react'
import { useState } from 'react'

import * as Api from '~/api/generated/features/account/account'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { go, HOME } from '~/app/routes'
import { OneTimeLinkDialog } from '~/features/invites/ShareLink'
import { forgetAllCopies } from '~/features/offline/copies'
import { LanguageChoice } from '~/features/settings/LanguageChoice'
import { ThemeChoice } from '~/features/settings/ThemeChoice'
import { forgetUnsentWork, mayLoseUnsentWork } from '~/features/unsent/signingOut'
import { rich, t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Grid, Section, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Name } from '~/ui/Text'

import { SetPasswordDialog, SignInDialog } from './PasswordDialogs'
import { accountChanged, mindingTheGuest, useAccount } from './useAccount'

export function AccountSettings() {
  const { data, error } = useAccount()
  if (!data) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  return (
    <Stack gap={5}>
      {data.me && <Credentials me={data.me} />}
      <ThemeChoice />
      <LanguageChoice />
      {data.me?.isOwner && <ServerPolicy server={data.server} />}
    </Stack>
  )
}

function Credentials({ me }: { me: NonNullable<Api.AccountQuery['me']> }) {
  const [dialog, setDialog] = useState<'password' | 'signIn'>()
  const [link, setLink] = useState<{ secret: string; expiresAt: string } | null>()
  const createLink = useAction(() => mutate(Api.CreateDeviceLinkDocument, {}))
  const signOut = useAction(() => mindingTheGuest((abandonGuest) => mutate(Api.SignOutDocument, { abandonGuest })))

  async function move() {
    const answer = await createLink.run()
    if (answer.ok) setLink(answer.data.link)
  }
  async function leave() {
    if (!(await mayLoseUnsentWork()) || !(await signOut.run()).ok) return
    forgetUnsentWork()
    forgetAllCopies()
    accountChanged()
    go(HOME)
  }

  return (
    <Stack>
      <p>
        {me.username
          ? rich('You sign in as {name}.', { name: <Name>{me.username}</Name> })
          : t('You are a guest: only this browser knows you. With a password you can sign in anywhere.')}
      </p>
      <Grid min="14rem" gap={2}>
        <Button icon={KeyRound} onPress={() => setDialog('password')}>
          {me.username ? t('Change your password') : t('Add a password')}
        </Button>
        <Button icon={Smartphone} isPending={createLink.isPending} onPress={move}>
          {t('Move to another device')}
        </Button>
        {!me.username && (
          <Button icon={LogIn} onPress={() => setDialog('signIn')}>
            {t('Sign in as someone else')}
          </Button>
        )}
        <Button icon={LogOut} isPending={signOut.isPending} onPress={leave}>
          {t('Sign out')}
        </Button>
      </Grid>
      {dialog === 'password' && <SetPasswordDialog me={me} onClose={() => setDialog(undefined)} />}
      {dialog === 'signIn' && <SignInDialog onClose={() => setDialog(undefined)} />}
      {link && (
        <OneTimeLinkDialog title={t('Move to another device')} link={link} onClose={() => setLink(null)}>
          {t('Open this on your other device, and it is you there too. Show it to nobody else.')}
        </OneTimeLinkDialog>
      )}
    </Stack>
  )
}

function ServerPolicy({ server }: { server: Api.AccountQuery['server'] }) {
  const { run } = useAction((input: Api.SetServerPolicyInput) => mutate(Api.SetServerPolicyDocument, input))
  const change = (input: Api.SetServerPolicyInput) => run(input).then(accountChanged)
  return (
    <Section title={t('Your server')}>
      <Switch
        label={t('Anyone may create campaigns')}
        description={t('Otherwise only you can, and those whom you allow.')}
        value={server.anyoneMayCreate}
        onChange={(anyoneMayCreate) => change({ anyoneMayCreate })}
      />
      <Switch
        label={t('Offer the ready-made campaigns')}
        description={t('Anyone who can reach the server may open one. They expire by themselves.')}
        value={server.readyMadeAllowed}
        onChange={(readyMadeAllowed) => change({ readyMadeAllowed })}
      />
    </Section>
  )
}
