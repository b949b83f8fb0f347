import { Settings } from 'lucide-react'
import { useState } from 'react'

import { AccountSettings } from '~/features/account/AccountSettings'
import { locale, t } from '~/i18n'
import { type Extension, type PanelProps, usePlugins } from '~/table/game'
import { useIsGm, useTable } from '~/table/live/hooks'
import { makeMove, offers, useMove } from '~/table/moves/makeMove'
import { usePendingInputs } from '~/table/moves/pending'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Contained } from '~/ui/Contained'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Tabs } from '~/ui/Tabs'
import { Hint } from '~/ui/Text'

function CampaignName() {
  const table = useTable()
  const { text: name, was, clear, field, conflict } = useRewrite('campaignName', table.name, ' / ')
  const rename = useMove('renameCampaign')
  return (
    <Stack
      as="form"
      gap={2}
      onSubmit={async (event) => {
        event.preventDefault()
        if ((await rename.run({ name, was })).ok) clear()
      }}
    >
      <TextField label={t('Campaign’s name')} {...field} error={rename.errorOf('name')} />
      {conflict}
      {name !== table.name && (
        <Row justify="end">
          <Button type="submit" variant="primary" isPending={rename.isPending}>
            {t('Rename')}
          </Button>
        </Row>
      )}
    </Stack>
  )
}

function CampaignSettings() {
  const table = useTable()
  const expiry =
    table.expiresAt && new Date(table.expiresAt).toLocaleString(locale, { dateStyle: 'full', timeStyle: 'short' })
  const pendingOptions = usePendingInputs('setOption')
  return (
    <Stack gap={5}>
      {expiry && (
        <Notice tone="warn">
          {t('This is a ready-made campaign, for trying. It is deleted on {expiry}.', { expiry })}
        </Notice>
      )}
      {offers(table, 'renameCampaign') && <CampaignName />}
      <Section title={t('Options')}>
        <Hint>
          {t('A change is announced in the log. One that opens a secret applies from the next deal or roll.')}
        </Hint>
        {table.options.map(({ key, label, description, enabled }) => (
          <Switch
            key={key}
            label={label}
            description={description}
            value={pendingOptions.find((option) => option.key === key)?.enabled ?? enabled}
            refusal={offers(table, 'setOption') ? null : t('Only the GM can change an Option.')}
            onChange={(enabled) => makeMove('setOption', { key, enabled })}
          />
        ))}
      </Section>
    </Stack>
  )
}

/** `openPanel('settings', id)` opens it at that tab. */
function SettingsDialog({ subjectId, onClose }: PanelProps) {
  const isGm = useIsGm()
  const [tab, setTab] = useState(subjectId ?? 'campaign')
  const added = usePlugins()
    .extensions.flatMap((extension) => extension.settings ?? [])
    .filter((section) => isGm || !section.gmOnly)
  const tabs = [
    { id: 'campaign', title: t('Campaign'), content: <CampaignSettings /> },
    ...added.map(({ id, title, Component }) => ({
      id,
      title: title(),
      content: (
        <Contained>
          <Component />
        </Contained>
      ),
    })),
    { id: 'you', title: t('You'), content: <AccountSettings /> },
  ]
  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      <Tabs label={t('Settings')} tabs={tabs} selected={tab} onSelect={setTab} />
    </Dialog>
  )
}

export default {
  panels: [
    { id: 'settings', menu: { title: () => t('Settings'), icon: Settings, group: 'setUp' }, Component: SettingsDialog },
  ],
} satisfies Extension
