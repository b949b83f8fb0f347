import { Tv } from 'lucide-react'
import { type FormEvent, useState } from 'react'

import { CreateEmbedLinkDocument } from '~/api/generated/features/integrations/integrations'
import { mutate } from '~/api/http'
import { useAction } from '~/api/useAction'
import { embedHref, type Look, lookIn } from '~/features/embed/look'
import { ShareLink } from '~/features/invites/ShareLink'
import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { useLiveTable, whereAmI } from '~/table/live/store'
import { MoveButton } from '~/table/moves/MoveButton'
import { useDraft } from '~/table/text/useDraft'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { Choices, MultipleChoices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { Listed } from './Listed'

export function EmbedLinks() {
  const seats = useEntities('Seat', (seat) => seat.embedded)
  const online = useLiveTable((table) => table.onlineSeatIds)
  const [name, setName, clearName] = useDraft('embedName', t('Stream overlay'))
  const [secret, setSecret] = useState<string | null>()
  const create = useAction(() => mutate(CreateEmbedLinkDocument, { ...whereAmI(), name }))

  async function submit(event: FormEvent) {
    event.preventDefault()
    const answer = await create.run()
    if (!answer.ok) return
    setSecret(answer.data.secret)
    clearName()
  }

  return (
    <Stack gap={4}>
      <Hint>
        {t(
          'A live, read-only view for a stream overlay, a television, or a frame in another tabletop. It shows only what a spectator may see, and the table sees it among the spectators.',
        )}
      </Hint>
      {seats.length > 0 && (
        <Stack as="ul" gap={2}>
          {seats.map((seat) => (
            <Listed
              key={seat.id}
              name={seat.name}
              badge={online.includes(seat.id) && <Badge tone="good">{t('Open now')}</Badge>}
              action={
                <MoveButton
                  on={seat}
                  move="removeSeat"
                  input={{ seatId: seat.id }}
                  size="sm"
                  ask={{
                    title: t('Revoke {name}?', { name: seat.name }),
                    body: t('Every screen that shows it is cut off at once.'),
                    action: t('Revoke'),
                    danger: true,
                  }}
                >
                  {t('Revoke')}
                </MoveButton>
              }
            />
          ))}
        </Stack>
      )}
      <Section title={t('New link')}>
        <Stack as="form" onSubmit={submit}>
          <TextField label={t('What is it for?')} value={name} onChange={setName} error={create.errorOf('name')} />
          <Row justify="end">
            <Button type="submit" variant="primary" icon={Tv} isPending={create.isPending}>
              {t('Make the link')}
            </Button>
          </Row>
        </Stack>
      </Section>
      {secret && <LinkDialog secret={secret} onClose={() => setSecret(null)} />}
    </Stack>
  )
}

function LinkDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  const [look, setLook] = useState(lookIn(''))
  const change = (part: Partial<Look>) => setLook({ ...look, ...part })
  return (
    <Dialog title={t('Your link for watching')} onClose={onClose}>
      <MultipleChoices
        label={t('Show')}
        value={[...look.parts]}
        onChange={(parts) => parts.length > 0 && change({ parts })}
        options={[
          { value: 'party', label: t('Party') },
          { value: 'stage', label: t('Stage') },
          { value: 'log', label: t('Log') },
        ]}
      />
      <Choices
        label={t('Colours')}
        value={look.theme}
        onChange={(theme) => change({ theme })}
        options={[
          { value: 'system', label: t('As the device') },
          { value: 'light', label: t('Light') },
          { value: 'dark', label: t('Dark') },
        ]}
      />
      <Switch
        label={t('Transparent background')}
        value={look.isTransparent}
        onChange={(isTransparent) => change({ isTransparent })}
      />
      <ShareLink
        label={t('Link for watching')}
        href={embedHref(secret, look)}
        description={t('Copy it now: it is shown this once. Anyone who has it can watch until you revoke it.')}
      />
    </Dialog>
  )
}
