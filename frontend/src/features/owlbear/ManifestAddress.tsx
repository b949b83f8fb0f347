import { ShareAddressDocument } from '~/api/generated/features/invites/share'
import { useQuery } from '~/api/useQuery'
import { shareableAddress } from '~/features/invites/address'
import { t } from '~/i18n'
import { CopyField } from '~/ui/CopyField'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

/** The address that adds the extension to Owlbear. */
export function ManifestAddress() {
  const server = useQuery(ShareAddressDocument, {})
  if (!server.data && !server.error) return <Loading />
  const { address } = shareableAddress(location.href, server.data?.server.shareUrl ?? null)
  return (
    <>
      <CopyField
        label={t('The extension’s address')}
        value={`${address}owlbear/manifest.json`}
        description={t('The room’s owner adds it to their extensions in Owlbear, and turns it on in the room.')}
      />
      {!address.startsWith('https:') && (
        <Notice tone="warn">
          {t('Owlbear needs an HTTPS address, and this is not one. The manual’s pages on hosting say how to get one.')}
        </Notice>
      )}
    </>
  )
}
