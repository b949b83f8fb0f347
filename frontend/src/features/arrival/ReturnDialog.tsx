import { KeyRound } from 'lucide-react'
import { useState } from 'react'

import { type InvitePreviewQuery, RequestSeatDocument } from '~/api/generated/features/arrival/arrival'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { SignInDialog } from '~/features/account/PasswordDialogs'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { Section } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

export type Invite = NonNullable<InvitePreviewQuery['invitePreview']>

interface ReturnDialogProps {
  inviteCode: string
  invite: Invite
  onAsked: () => void
  onClose: () => void
}

/** For someone who has played here, in a browser that does not know it: a password, or a request to the GM. */
export function ReturnDialog({ inviteCode, invite, onAsked, onClose }: ReturnDialogProps) {
  const [seatId, setSeatId] = useState<string>()
  const [isSigningIn, setSigningIn] = useState(false)
  const ask = useAction((seatId: string) => mutate(RequestSeatDocument, { inviteCode, seatId }))

  async function submit() {
    if (!seatId || !(await ask.run(seatId)).ok) return
    onAsked()
    onClose()
  }
  const footer = invite.seats.length > 0 && (
    <Button
      type="submit"
      variant="primary"
      isPending={ask.isPending}
      refusal={seatId ? null : t('Choose your name first.')}
    >
      {t('Ask the GM')}
    </Button>
  )
  return (
    <Dialog size="sm" title={t('Welcome back')} onClose={onClose} onSubmit={submit} footer={footer}>
      <Section title={t('With a password')}>
        <Button icon={KeyRound} onPress={() => setSigningIn(true)}>
          {t('Sign in')}
        </Button>
        <Hint>{t('You get everything back at once. The GM signs in too, or asks the server’s owner for a link.')}</Hint>
      </Section>
      {invite.seats.length > 0 && (
        <Section title={t('Without one')}>
          <Choices
            label={t('Which seat was yours?')}
            options={invite.seats.map(({ id, name }) => ({ value: id, label: name }))}
            value={seatId}
            onChange={setSeatId}
          />
          <Hint>
            {t(
              'You get the seat and its characters. Its earlier whispers and private notes stay behind, and any Sleeve is dealt afresh.',
            )}
          </Hint>
        </Section>
      )}
      {isSigningIn && (
        <SignInDialog
          hint={t('If your browser saved the password at an earlier address, look for it in its list of passwords.')}
          onClose={() => setSigningIn(false)}
        />
      )}
    </Dialog>
  )
}
