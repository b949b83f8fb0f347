import { Eye, Gamepad2, KeyRound, Telescope } from 'lucide-react'
import { type FormEvent, useState } from 'react'

import {
  ApiTokensDocument,
  CreateApiTokenDocument,
  RevokeApiTokenDocument,
} from '~/api/generated/features/integrations/integrations'
import { mutate, serverUrl } from '~/api/http'
import { showRefusal, useAction } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { t } from '~/i18n'
import { useIsGm, useMySeat, useTable } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { useDraft } from '~/table/text/useDraft'
import { Badge } from '~/ui/Badge'
import { Button, ButtonLink } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { confirm } from '~/ui/confirm'
import { CopyField } from '~/ui/CopyField'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { Listed, when } from './Listed'

export function ApiTokens() {
  const { id: campaignId } = useTable()
  const { data, error, reload } = useQuery(ApiTokensDocument, { campaignId })

  async function revoke(tokenId: string, name: string) {
    const body = t('Whatever uses it is cut off at once.')
    if (!(await confirm({ title: t('Revoke {name}?', { name }), body, action: t('Revoke'), danger: true }))) return
    const answer = await mutate(RevokeApiTokenDocument, { tokenId })
    if (!answer.ok) showRefusal(answer.error)
    reload()
  }

  return (
    <Stack gap={4}>
      <Hint>{t('An API token lets an app or a bot use your seat at this campaign, and nothing else of yours.')}</Hint>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!!data?.apiTokens.length && (
        <Stack as="ul" gap={2}>
          {data.apiTokens.map(({ id, name, access, seat, lastUsedAt }) => (
            <Listed
              key={id}
              name={name}
              badge={access === 'PLAY' ? <Badge tone="warn">{t('Plays')}</Badge> : <Badge>{t('Reads')}</Badge>}
              facts={
                lastUsedAt
                  ? t('As {seat} · last used {when}', { seat: seat.name, when: when(lastUsedAt) })
                  : t('As {seat} · never used', { seat: seat.name })
              }
              action={
                <Button size="sm" onPress={() => revoke(id, name)}>
                  {t('Revoke')}
                </Button>
              }
            />
          ))}
        </Stack>
      )}
      <NewToken onMade={reload} />
    </Stack>
  )
}

function NewToken({ onMade }: { onMade: () => void }) {
  const { id: campaignId } = useTable()
  const seat = useMySeat()
  const isGm = useIsGm()
  const [name, setName, clearName] = useDraft('apiTokenName', '')
  const [access, setAccess] = useState<'READ' | 'PLAY'>('READ')
  const [secret, setSecret] = useState<string | null>()
  const create = useAction(() => mutate(CreateApiTokenDocument, { ...whereAmI(), name, access }))

  async function submit(event: FormEvent) {
    event.preventDefault()
    const answer = await create.run()
    if (!answer.ok) return
    setSecret(answer.data.secret)
    clearName()
    onMade()
  }

  const reads = isGm
    ? t('Sees all that you see, your secrets and invites too.')
    : t('Sees all that you see, secrets too.')
  return (
    <Section title={t('New API token for {seat}', { seat: seat.name })}>
      <Stack as="form" onSubmit={submit}>
        <TextField label={t('What is it for?')} value={name} onChange={setName} error={create.errorOf('name')} />
        <Choices
          label={t('What may it do?')}
          look="cards"
          value={access}
          onChange={setAccess}
          options={[
            { value: 'READ', label: t('Read'), description: reads, icon: Eye },
            { value: 'PLAY', label: t('Play'), description: t('Makes your moves as well.'), icon: Gamepad2 },
          ]}
        />
        <Row justify="space-between">
          <ButtonLink
            href={serverUrl(`explorer?campaign=${campaignId}`)}
            target="_blank"
            variant="quiet"
            icon={Telescope}
          >
            {t('Explore the API')}
          </ButtonLink>
          <Button type="submit" variant="primary" icon={KeyRound} isPending={create.isPending}>
            {t('Make the token')}
          </Button>
        </Row>
      </Stack>
      {secret && (
        <Dialog title={t('Your API token')} onClose={() => setSecret(null)}>
          <Notice tone="warn">{t('Copy it now: it is shown this once. Keep it as you would a password.')}</Notice>
          <CopyField label={t('API token')} value={secret} />
          <CopyField label={t('The API’s address')} value={serverUrl('graphql')} />
        </Dialog>
      )}
    </Section>
  )
}
