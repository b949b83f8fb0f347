import { useState } from 'react'

import { CreateCampaignDocument } from '~/api/generated/features/home/home'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { go, tableHref } from '~/app/routes'
import { type About, RULESETS } from '~/app/rulesets'
import { t } from '~/i18n'
import { openOnArrival } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'

interface CreateCampaignProps {
  knownAs?: string
  ruleset?: About['ruleset']
  onClose: () => void
}

export function CreateCampaignDialog({ knownAs = '', ruleset: suggested, onClose }: CreateCampaignProps) {
  const [name, setName] = useState('')
  const [ruleset, setRuleset] = useState(suggested ?? (RULESETS[0] as About).ruleset)
  const [displayName, setDisplayName] = useState(knownAs)
  const { run, isPending, errorOf } = useAction(() => mutate(CreateCampaignDocument, { name, ruleset, displayName }))
  async function submit() {
    const answer = await run()
    const campaign = answer.ok && answer.data.campaign
    if (!campaign) return
    openOnArrival(campaign.seat.id, 'invites')
    go(tableHref(campaign.id))
  }
  const footer = (
    <Button type="submit" variant="primary" isPending={isPending}>
      {t('Open the table')}
    </Button>
  )
  return (
    <Dialog title={t('Create a campaign')} onClose={onClose} onSubmit={submit} footer={footer}>
      <TextField autoFocus label={t('Campaign’s name')} value={name} onChange={setName} error={errorOf('name')} />
      <Choices
        label={t('Game')}
        look="cards"
        value={ruleset}
        onChange={setRuleset}
        options={RULESETS.map((about) => ({ value: about.ruleset, label: about.title(), description: about.blurb() }))}
      />
      <TextField
        label={t('Your name')}
        description={t('You will be the GM.')}
        value={displayName}
        onChange={setDisplayName}
        error={errorOf('displayName')}
      />
    </Dialog>
  )
}
