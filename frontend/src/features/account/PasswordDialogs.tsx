import { useState } from 'react'

import { SetPasswordDocument, SignInDocument } from '~/api/generated/features/account/account'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Hint } from '~/ui/Text'
import { toast } from '~/ui/toast'

import { accountChanged, mindingTheGuest } from './useAccount'

/** `hint` replaces the advice for someone who has no password. */
export function SignInDialog({ onClose, hint }: { onClose: () => void; hint?: string }) {
  const [username, setUsername] = useState('')
  const [password, setPassword] = useState('')
  const { run, isPending, errorOf } = useAction(() =>
    mindingTheGuest((abandonGuest) => mutate(SignInDocument, { username, password, abandonGuest })),
  )
  async function submit() {
    if (!(await run()).ok) return
    accountChanged()
    onClose()
  }
  const footer = (
    <Button type="submit" variant="primary" isPending={isPending}>
      {t('Sign in')}
    </Button>
  )
  return (
    <Dialog size="sm" title={t('Sign in')} onClose={onClose} onSubmit={submit} footer={footer}>
      <TextField
        autoFocus
        label={t('Sign-in name')}
        name="username"
        autoComplete="username"
        spellCheck={false}
        autoCapitalize="none"
        value={username}
        onChange={setUsername}
        error={errorOf('username')}
      />
      <TextField
        type="password"
        label={t('Password')}
        name="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
        error={errorOf('password')}
      />
      <Hint>
        {hint ??
          t(
            'No password? Use “Move to another device” where you are signed in, or ask your GM for a new link to your seat.',
          )}
      </Hint>
    </Dialog>
  )
}

export function SetPasswordDialog({
  me,
  hint,
  onClose,
}: {
  me: { username: string | null; displayName: string }
  hint?: string
  onClose: () => void
}) {
  const [username, setUsername] = useState(me.username ?? me.displayName)
  const [currentPassword, setCurrentPassword] = useState('')
  const [password, setPassword] = useState('')
  const { run, isPending, errorOf } = useAction(() =>
    mutate(SetPasswordDocument, { username, password, currentPassword }),
  )
  async function submit() {
    if (!(await run()).ok) return
    toast(t('Your password is set.'), { tone: 'good' })
    accountChanged()
    onClose()
  }
  const footer = (
    <Button type="submit" variant="primary" isPending={isPending}>
      {t('Save the password')}
    </Button>
  )
  return (
    <Dialog
      size="sm"
      title={me.username ? t('Change your password') : t('Add a password')}
      onClose={onClose}
      onSubmit={submit}
      footer={footer}
    >
      <TextField
        label={t('Sign-in name')}
        name="username"
        autoComplete="username"
        spellCheck={false}
        autoCapitalize="none"
        value={username}
        onChange={setUsername}
        error={errorOf('username')}
      />
      {me.username && (
        <TextField
          type="password"
          label={t('Current password')}
          name="current-password"
          autoComplete="current-password"
          description={t('Changing it signs your other devices out.')}
          value={currentPassword}
          onChange={setCurrentPassword}
          error={errorOf('currentPassword')}
        />
      )}
      <TextField
        type="password"
        label={t('New password')}
        name="new-password"
        autoComplete="new-password"
        value={password}
        onChange={setPassword}
        error={errorOf('password')}
      />
      {hint && <Hint>{hint}</Hint>}
    </Dialog>
  )
}
