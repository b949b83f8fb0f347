import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useIsGm } from '~/table/live/hooks'
import { Dialog } from '~/ui/Dialog'
import { Tabs } from '~/ui/Tabs'

import { ApiTokens } from './ApiTokens'
import { EmbedLinks } from './EmbedLinks'
import { Webhooks } from './Webhooks'

export default function IntegrationsDialog({ subjectId, onClose }: PanelProps) {
  const [tab, setTab] = useState(subjectId ?? 'embeds')
  const tabs = [
    { id: 'embeds', title: t('Stream or TV'), content: <EmbedLinks /> },
    { id: 'webhooks', title: t('Webhooks'), content: <Webhooks /> },
    { id: 'tokens', title: t('API tokens'), content: <ApiTokens /> },
  ]
  return (
    <Dialog title={t('Apps and streams')} onClose={onClose}>
      {useIsGm() ? <Tabs label={t('Apps and streams')} tabs={tabs} selected={tab} onSelect={setTab} /> : <ApiTokens />}
    </Dialog>
  )
}
