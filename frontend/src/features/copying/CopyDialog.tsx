import { Copy } from 'lucide-react'
import { useState } from 'react'

import { MyCampaignsDocument } from '~/api/generated/features/home/home'
import { useQuery } from '~/api/useQuery'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useAnyEntity, useTable } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { Select } from '~/ui/Field'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'
import { toast } from '~/ui/toast'

export interface Copied {
  id: string
  name: string
  /** Whether characters may go with it, as with a scene or a map. */
  hasCast?: boolean
}

export default function CopyDialog({ id, name, hasCast, onClose }: Copied & { onClose: () => void }) {
  const here = useTable().id
  const { data, error } = useQuery(MyCampaignsDocument, {})
  const mine = data?.me?.campaigns ?? []
  const game = mine.find((campaign) => campaign.id === here)?.ruleset
  const others = mine.filter(
    (it) => it.id !== here && it.ruleset === game && it.seat.role === 'GM' && !it.archivedAt && !it.expiresAt,
  )
  const [pickedId, setPickedId] = useState<string>()
  const [reuseNamesakes, setReuse] = useState(false)
  const to = others.length === 1 ? others[0] : others.find((campaign) => campaign.id === pickedId)
  const copy = useMove('copyToCampaign')
  return (
    <FormDialog
      size="sm"
      title={t('Copy {name}', { name })}
      offer={{ on: useAnyEntity('binder'), move: 'copyToCampaign' }}
      obstacle={!!data && !others.length && t('You are the GM of no other campaign of this game.')}
      refusal={to ? null : t('Choose a campaign.')}
      action={t('Copy it')}
      icon={Copy}
      isPending={copy.isPending}
      onSubmit={() => copy.run({ itemId: id, toCampaignId: to?.id ?? '', reuseNamesakes })}
      onDone={() => toast(t('{name} is now in {campaign} too.', { name, campaign: to?.name ?? '' }))}
      onClose={onClose}
    >
      {error && <Notice tone="danger">{error.message}</Notice>}
      <Select
        label={t('To the campaign')}
        value={to?.id ?? ''}
        error={copy.errorOf('toCampaignId')}
        onChange={setPickedId}
        options={others.map((campaign) => ({ value: campaign.id, label: campaign.name }))}
      />
      {hasCast && (
        <Switch
          label={t('Use those who are already there')}
          description={t('A character or an object of the same name is cast instead of a new copy.')}
          value={reuseNamesakes}
          onChange={setReuse}
        />
      )}
      <Hint>{t('It arrives secret, with your notes on it. A scene takes its cast, handouts, maps and tracks.')}</Hint>
    </FormDialog>
  )
}
