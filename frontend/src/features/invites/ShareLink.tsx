import type { ReactNode } from 'react'

import { QrCodeDocument, ShareAddressDocument } from '~/api/generated/features/invites/share'
import { useQuery } from '~/api/useQuery'
import { oneTimeHref } from '~/app/routes'
import { locale, rich, t } from '~/i18n'
import { CopyField } from '~/ui/CopyField'
import { Dialog } from '~/ui/Dialog'
import { Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import { shareableAddress } from './address'
import styles from './ShareLink.module.css'

/** A link for another device, with its QR code. */
export function ShareLink({ label, href, description }: { label: string; href: string; description?: string }) {
  const server = useQuery(ShareAddressDocument, {})
  const { address, isLocalOnly } = shareableAddress(location.href, server.data?.server.shareUrl ?? null)
  const isKnown = server.data ?? server.error
  const qrCode = useQuery(QrCodeDocument, isKnown ? { text: address + href } : null).data?.qrCode
  if (!isKnown) return <Loading />
  return (
    <div className={styles.share}>
      <div className={styles.code}>{qrCode && <img src={qrCode} alt={t('The link as a QR code')} />}</div>
      <Stack>
        <CopyField label={label} value={address + href} description={description} />
        {isLocalOnly && (
          <Notice tone="warn">
            {rich(
              '<b>This link works on this computer only.</b> To let in friends on your network, start the server with <code>--host 0.0.0.0</code>. The manual’s page on hosting covers friends who are far away.',
            )}
          </Notice>
        )}
      </Stack>
    </div>
  )
}

interface OneTimeLinkDialogProps {
  title: string
  link: { secret: string; expiresAt: string }
  onClose: () => void
  children: ReactNode
}

export function OneTimeLinkDialog({ title, link, onClose, children }: OneTimeLinkDialogProps) {
  const until = new Date(link.expiresAt).toLocaleString(locale, { weekday: 'long', hour: 'numeric', minute: '2-digit' })
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <ShareLink
        label={t('One-time link')}
        href={oneTimeHref(link.secret)}
        description={t('It works once, until {until}.', { until })}
      />
    </Dialog>
  )
}
