import type { AccountQuery } from '~/api/generated/features/account/account'
import { rich, t } from '~/i18n'
import { Notice } from '~/ui/Notice'

export function WhoCanCreate({ server }: { server: AccountQuery['server'] }) {
  return (
    <Notice>
      {server.hasOwner
        ? t('To join a campaign, open the invite link from your GM. To run your own here, ask the server’s owner.')
        : rich(
            'Is this your server? Open the link that <code>ndt serve</code> printed, and you can create campaigns. <code>ndt owner-link</code> prints a new one.',
          )}
    </Notice>
  )
}
