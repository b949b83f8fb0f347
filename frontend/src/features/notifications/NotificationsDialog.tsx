import { type FormEvent, useEffect, useState } from 'react'

import {
  type NotificationFieldsFragment,
  NotificationSettingsDocument,
  SetDiscordPingDocument,
} from '~/api/generated/features/notifications/notifications'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useIsGm, useMySeat, useTable } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { explain, pushObstacle } from './obstacles'
import { turnPushOff, turnPushOn } from './subscription'

interface PartProps {
  settings: NotificationFieldsFragment
  onChanged: () => void
}

export default function NotificationsDialog({ onClose }: PanelProps) {
  const { data, error, reload } = useQuery(NotificationSettingsDocument, whereAmI())
  const settings = data?.notificationSettings
  const plays = useMySeat().role !== 'SPECTATOR'
  // They may come back from the browser's settings with another permission.
  useEffect(() => {
    addEventListener('focus', reload)
    return () => removeEventListener('focus', reload)
  }, [reload])
  return (
    <Dialog title={t('Notifications')} size="sm" onClose={onClose}>
      <Stack gap={5}>
        {error && <Notice tone="danger">{error.message}</Notice>}
        {!settings && !error && <Loading />}
        {settings && <Push settings={settings} onChanged={reload} />}
        {settings && plays && !settings.pushRefusal && <DiscordPing settings={settings} onChanged={reload} />}
      </Stack>
    </Dialog>
  )
}

function Push({ settings, onChanged }: PartProps) {
  const [{ id: campaignId }, { id: seatId }] = [useTable(), useMySeat()]
  // What the switch was set to, until the settings have been read again or the change has failed.
  const [chosen, setChosen] = useState<{ on: boolean; over?: NotificationFieldsFragment }>()
  const [failure, setFailure] = useState<string>()
  const obstacle = pushObstacle()
  const refusal = settings.pushRefusal?.message ?? (obstacle && explain(obstacle))
  const isPending = !!chosen && !chosen.over
  const isOn = chosen && (isPending || chosen.over === settings) ? chosen.on : !refusal && !!settings.pushEndpoint

  async function change(on: boolean) {
    if (isPending) return
    setChosen({ on })
    setFailure(undefined)
    const answer = await (on ? turnPushOn(campaignId, seatId, settings.pushKey) : turnPushOff(campaignId))
    setChosen(answer.ok ? { on, over: settings } : undefined)
    if (!answer.ok) setFailure(answer.error.message)
    onChanged()
  }

  return (
    <Stack gap={3}>
      <Switch
        label={t('Notify me on this device')}
        description={t(
          'When it is your move, someone whispers to you, or a session begins. Never while you are at the table.',
        )}
        value={isOn}
        refusal={refusal}
        onChange={change}
      />
      <div role="status">
        {refusal ? (
          <Notice tone="warn">{refusal}</Notice>
        ) : (
          isPending && isOn && <Hint>{t('Asking the browser…')}</Hint>
        )}
      </div>
      {!refusal && failure && <Notice tone="danger">{failure}</Notice>}
      {isOn && settings.pushFailure && (
        <Notice tone="warn">
          {t('The browser’s push service did not take the last notification. {reason}', {
            reason: settings.pushFailure,
          })}
        </Notice>
      )}
    </Stack>
  )
}

function DiscordPing({ settings, onChanged }: PartProps) {
  const isGm = useIsGm()
  const [typed, setTyped, clear] = useDraft('discordUserId', '')
  const save = useAction((discordUserId: string | null) =>
    mutate(SetDiscordPingDocument, { ...whereAmI(), discordUserId }),
  )
  async function send(discordUserId: string | null) {
    if (!(await save.run(discordUserId)).ok) return
    clear()
    onChanged()
  }
  function submit(event: FormEvent) {
    event.preventDefault()
    void send(typed)
  }

  return (
    <Section title={t('Discord')}>
      {!settings.hasDiscordWebhook && (
        <Hint>
          {isGm
            ? t('Add a Discord webhook under Apps and streams, and everyone can choose to be pinged there.')
            : t('If the GM relays the table to Discord, you can choose to be pinged there.')}
        </Hint>
      )}
      {settings.discordUserId && (
        <Stack gap={2} align="start">
          <p>{t('User {id} is pinged when the table waits for you.', { id: settings.discordUserId })}</p>
          <Button size="sm" isPending={save.isPending} onPress={() => send(null)}>
            {t('Stop pinging me')}
          </Button>
        </Stack>
      )}
      {settings.hasDiscordWebhook && !settings.discordUserId && (
        <Stack as="form" gap={2} onSubmit={submit}>
          <TextField
            label={t('Your Discord user ID')}
            description={t(
              'To be pinged in the table’s channel when it waits for you. In Discord, switch on Developer Mode in the settings, open your profile, and choose Copy User ID.',
            )}
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            onChange={setTyped}
            error={save.errorOf('discordUserId')}
          />
          <Row justify="end">
            <Button type="submit" isPending={save.isPending} refusal={typed.trim() ? null : t('Paste your ID first.')}>
              {t('Ping me')}
            </Button>
          </Row>
        </Stack>
      )}
    </Section>
  )
}
