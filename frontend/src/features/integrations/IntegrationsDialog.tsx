import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useIsGm } from '~/table/live/hooks'
import { Dialog } from '~/ui/Dialog'
import { Tabs } from '~/ui/Tabs'

import { ApiTokens } from './ApiTokens'
import { EmbedLinks } from './EmbedLinks'
import { OwlbearSetup } from './OwlbearSetup'
import { Webhooks } from './Webhooks'

export default function IntegrationsDialog({ subjectId, onClose }: PanelProps) {
  const isGm = useIsGm()
  const [tab, setTab] = useState(subjectId ?? (isGm ? 'embeds' : 'tokens'))
  const tabs = [
    { id: 'embeds', title: t('Stream or TV'), content: <EmbedLinks />, gmOnly: true },
    { id: 'webhooks', title: t('Webhooks'), content: <Webhooks />, gmOnly: true },
    { id: 'tokens', title: t('API tokens'), content: <ApiTokens /> },
    { id: 'owlbear', title: t('Owlbear Rodeo'), content: <OwlbearSetup /> },
  ].filter(({ gmOnly }) => isGm || !gmOnly)
  return (
    <Dialog title={t('Apps and streams')} onClose={onClose}>
      <Tabs label={t('Apps and streams')} tabs={tabs} selected={tab} onSelect={setTab} />
    </Dialog>
  )
}
