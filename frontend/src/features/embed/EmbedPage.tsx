import { Link2Off } from 'lucide-react'
import { useEffect, useState } from 'react'

import { openPicturesWith } from '~/api/embedding'
import { EmbedDoorDocument } from '~/api/generated/features/embed/embed'
import { pause, request } from '~/api/http'
import { t } from '~/i18n'
import TablePage from '~/table/TablePage'
import { EmptyState } from '~/ui/EmptyState'
import { Loading } from '~/ui/Loading'

import styles from './Embed.module.css'
import { EmbedLayout } from './EmbedLayout'

/** Null for a link that is dead. Nobody is there to press reload, so any other failure is waited out. */
async function findCampaign() {
  for (;;) {
    const answer = await request(EmbedDoorDocument, {})
    if (answer.ok || answer.error.code === 'API_TOKEN_INVALID') {
      const token = answer.ok ? answer.data.currentApiToken : null
      if (token) openPicturesWith(token.pictureKey)
      return token?.campaignId ?? null
    }
    await pause(5000)
  }
}

function Revoked() {
  return (
    <main className={styles.revoked}>
      <h1 className="visually-hidden">{t('NDT')}</h1>
      <EmptyState icon={Link2Off} title={t('This link no longer works')}>
        {t('The GM revoked it, or it did not come whole.')}
      </EmptyState>
    </main>
  )
}

export function EmbedPage() {
  const [campaignId, setCampaignId] = useState<string | null>()
  useEffect(() => void findCampaign().then(setCampaignId), [])
  if (campaignId === undefined) return <Loading />
  return campaignId ? <TablePage campaignId={campaignId} Layout={EmbedLayout} Closed={Revoked} /> : <Revoked />
}
