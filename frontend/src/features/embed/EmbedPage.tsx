import { Link2Off } from 'lucide-react'
import { useEffect, useState } from 'react'

import { campaignOfToken } from '~/api/currentToken'
import { t } from '~/i18n'
import TablePage from '~/table/TablePage'
import { EmptyState } from '~/ui/EmptyState'
import { Loading } from '~/ui/Loading'

import styles from './Embed.module.css'
import { EmbedLayout } from './EmbedLayout'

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
  useEffect(() => void campaignOfToken().then(setCampaignId), [])
  if (campaignId === undefined) return <Loading />
  return campaignId ? <TablePage campaignId={campaignId} Layout={EmbedLayout} Closed={Revoked} /> : <Revoked />
}
