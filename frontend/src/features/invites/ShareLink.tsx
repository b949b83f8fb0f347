import type { ReactNode } from 'react'

import { QrCodeDocument } from '~/api/generated/features/invites/share'
import { useQuery } from '~/api/useQuery'
import { oneTimeHref } from '~/app/routes'
import { locale, t } from '~/i18n'
import { CopyField } from '~/ui/CopyField'
import { Dialog } from '~/ui/Dialog'
import { Loading } from '~/ui/Loading'

import { isTemporary, shareableAddress } from './address'
import { ReachAdvice } from './ReachAdvice'
import styles from './ShareLink.module.css'
import { useShareAddress } from './useShareAddress'

interface ShareLinkProps {
  label: string
  href: string
  description?: string
  /** In a list of links, only one says who can open them. */
  hideAdvice?: boolean
}

/** A link for another device, with its QR code. */
export function ShareLink({ label, href, description, hideAdvice }: ShareLinkProps) {
  const { server, isKnown } = useShareAddress()
  const { address, reach } = shareableAddress(location.href, server?.shareUrl ?? null)
  const qrCode = useQuery(QrCodeDocument, isKnown ? { text: address + href } : null).data?.qrCode
  if (!isKnown) return <Loading />
  return (
    <div className={styles.share}>
      <div className={styles.code}>{qrCode && <img src={qrCode} alt={t('The link as a QR code')} />}</div>
      <CopyField label={label} value={address + href} description={description} />
      <div className={styles.advice}>
        {!hideAdvice && <ReachAdvice reach={reach} isTemporary={!!server && isTemporary(address, server)} />}
      </div>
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
