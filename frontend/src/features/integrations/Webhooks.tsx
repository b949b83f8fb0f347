import { RotateCw, Webhook } from 'lucide-react'
import { type FormEvent, useState } from 'react'

import type { WebhookStatusFragment } from '~/api/generated/features/integrations/integrations'
import { t } from '~/i18n'
import { useTable } from '~/table/live/hooks'
import { refusalOf, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { useDraft } from '~/table/text/useDraft'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { CopyField } from '~/ui/CopyField'
import { Disclosure } from '~/ui/Disclosure'
import { TextField } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { Listed, when } from './Listed'
import { useWebhooks } from './useWebhooks'

export function Webhooks() {
  const { webhooks, error } = useWebhooks(1500)
  const refusal = refusalOf(useTable(), 'addWebhook')
  return (
    <Stack gap={4}>
      <Hint>
        {t(
          'A webhook relays what the whole table sees, and whom it waits for, to a Discord channel or a program. Secrets and whispers never leave.',
        )}
      </Hint>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!!webhooks?.length && (
        <Stack as="ul" gap={2}>
          {webhooks.map((webhook) => (
            <Status key={webhook.id} webhook={webhook} />
          ))}
        </Stack>
      )}
      {refusal ? <Notice>{refusal}</Notice> : <NewWebhook />}
    </Stack>
  )
}

function Health({ stopped, failures, lastDeliveredAt }: WebhookStatusFragment) {
  if (stopped) return <Badge tone="danger">{t('Stopped')}</Badge>
  if (failures) return <Badge tone="warn">{t('Failing')}</Badge>
  return lastDeliveredAt ? <Badge tone="good">{t('Working')}</Badge> : <Badge>{t('Starting')}</Badge>
}

function Status({ webhook }: { webhook: WebhookStatusFragment }) {
  const { id: webhookId, name, host, stopped, failures, lastFailure, lastFailedAt, lastDeliveredAt } = webhook
  const { skipped, lastSkipReason, lastSkippedAt } = webhook
  const isSkipping = lastSkippedAt === lastFailedAt
  const table = useTable()
  const removing = {
    title: t('Remove {name}?', { name }),
    body: t('What it has not yet been sent is dropped.'),
    action: t('Remove'),
    danger: true,
  }
  return (
    <Listed
      name={name}
      badge={<Health {...webhook} />}
      facts={lastDeliveredAt ? t('{host} · last delivery {when}', { host, when: when(lastDeliveredAt) }) : host}
      action={
        <MoveButton on={table} move="removeWebhook" input={{ webhookId }} ask={removing} size="sm">
          {t('Remove')}
        </MoveButton>
      }
    >
      {failures > 0 && lastFailedAt && (stopped || !isSkipping) && (
        <Notice tone={stopped ? 'danger' : 'warn'}>
          <Stack gap={2} align="start">
            <p>
              {when(lastFailedAt)}: {lastFailure}{' '}
              {stopped ? t('Nothing is sent until you try again.') : t('It will be tried again, and nothing is lost.')}
            </p>
            <MoveButton on={table} move="retryWebhook" input={{ webhookId }} size="sm" icon={RotateCw}>
              {t('Try again now')}
            </MoveButton>
          </Stack>
        </Notice>
      )}
      {lastSkippedAt && !(stopped && isSkipping) && (
        <Notice tone="warn">
          {t(
            '{count, plural, one {Discord refused a message, which was skipped.} other {Discord refused # messages, which were skipped.}} On {when} it said “{reason}”.',
            { count: skipped, when: when(lastSkippedAt), reason: lastSkipReason ?? '' },
          )}
        </Notice>
      )}
      {webhook.signingSecret && (
        <Disclosure title={t('Check its signatures')}>
          <CopyField label={t('Signing secret')} value={webhook.signingSecret} />
        </Disclosure>
      )}
    </Listed>
  )
}

function NewWebhook() {
  const [kind, setKind] = useDraft<'DISCORD' | 'GENERIC'>('webhookKind', 'DISCORD')
  const [name, setName, clearName] = useDraft('webhookName', '')
  // Not a draft: the address is a credential, and is not left in the browser.
  const [url, setUrl] = useState('')
  const add = useMove('addWebhook')
  const usualName = kind === 'DISCORD' ? t('Discord') : t('A program')

  async function submit(event: FormEvent) {
    event.preventDefault()
    if (!(await add.run({ kind, url, name: name.trim() || usualName })).ok) return
    clearName()
    setUrl((typed) => (typed === url ? '' : typed))
  }

  return (
    <Section title={t('New webhook')}>
      <Stack as="form" onSubmit={submit}>
        <Choices
          label={t('Send to')}
          value={kind}
          onChange={setKind}
          options={[
            { value: 'DISCORD', label: t('Discord') },
            { value: 'GENERIC', label: t('A program, as signed JSON') },
          ]}
        />
        <TextField
          label={t('Webhook’s address')}
          description={kind === 'DISCORD' && t('In Discord: the channel’s settings, Integrations, Webhooks.')}
          inputMode="url"
          autoComplete="off"
          value={url}
          onChange={setUrl}
          error={add.errorOf('url')}
        />
        <TextField
          label={t('What the table is told that it is')}
          placeholder={usualName}
          value={name}
          onChange={setName}
          error={add.errorOf('name')}
        />
        <Row justify="end">
          <Button type="submit" variant="primary" icon={Webhook} isPending={add.isPending}>
            {t('Add the webhook')}
          </Button>
        </Row>
      </Stack>
    </Section>
  )
}
