import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { Dialog } from '~/ui/Dialog'
import { Tabs } from '~/ui/Tabs'

import { Luck } from './Luck'
import { Timeline } from './Timeline'

export default function GlanceDialog({ onClose }: PanelProps) {
  const title = t('The campaign at a glance')
  const tabs = [
    { id: 'timeline', title: t('Timeline'), content: <Timeline /> },
    { id: 'luck', title: t('Luck'), content: <Luck /> },
  ]
  return (
    <Dialog size="lg" title={title} onClose={onClose}>
      <Tabs label={title} tabs={tabs} />
    </Dialog>
  )
}
