import { Download, Luggage, Trash2 } from 'lucide-react'

import { RemoveFromShelfDocument, TablesToBringToDocument } from '~/api/generated/features/shelf/shelf'
import { mutate, serverUrl } from '~/api/http'
import { useAction } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { go, tableHref } from '~/app/routes'
import { t } from '~/i18n'
import { sendMove } from '~/table/moves/makeMove'
import { Button, ButtonLink } from '~/ui/Button'
import { confirm } from '~/ui/confirm'
import { Dialog } from '~/ui/Dialog'
import { Row, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Eyebrow, Hint } from '~/ui/Text'

import { ShelvedSummary } from './Summary'
import type { Shelved } from './useShelf'
import { whereabouts } from './whereabouts'

interface ShelvedDialogProps {
  character: Shelved
  onClose: () => void
  onRemoved: () => void
}

export function ShelvedDialog({ character, onClose, onRemoved }: ShelvedDialogProps) {
  const { id, name, campaignId, expiresAt, fileUrl } = character
  const removal = useAction(() => mutate(RemoveFromShelfDocument, { characterId: id }))

  async function remove() {
    const title = t('Remove {name} for good?', { name })
    const body = t('This cannot be undone. Download them first if you may want them again.')
    if (!(await confirm({ title, body, action: t('Remove'), danger: true })) || !(await removal.run()).ok) return
    onClose()
    onRemoved()
  }

  const footer = (
    <>
      {!campaignId && (
        <Button variant="danger" icon={Trash2} isPending={removal.isPending} onPress={remove}>
          {t('Remove')}
        </Button>
      )}
      <ButtonLink variant="primary" icon={Download} href={serverUrl(fileUrl)} download>
        {t('Download')}
      </ButtonLink>
    </>
  )
  return (
    <Dialog title={name} onClose={onClose} footer={footer}>
      <Stack gap={4}>
        <Eyebrow>{whereabouts(character)}</Eyebrow>
        {expiresAt && (
          <Notice tone="warn">
            {t('They go with their ready-made campaign on {day, date, medium}. Download them to keep them.', {
              day: new Date(expiresAt),
            })}
          </Notice>
        )}
        <ShelvedSummary characterId={id} />
        <BringTo character={character} />
      </Stack>
    </Dialog>
  )
}

function BringTo({ character }: { character: Shelved }) {
  const { data } = useQuery(TablesToBringToDocument, {})
  const bringing = useAction((campaignId: string, asSeatId: string) =>
    sendMove('bringCharacter', { characterId: character.id }, { campaignId, asSeatId }),
  )
  if (!data?.me) return null
  const tables = data.me.campaigns.flatMap(({ id, name, ruleset, ownSeats }) => {
    const seat = ownSeats.find(({ role }) => role === 'PLAYER')
    return seat && ruleset === character.ruleset && id !== character.campaignId ? [{ id, name, seatId: seat.id }] : []
  })

  async function bring(campaignId: string, seatId: string) {
    if ((await bringing.run(campaignId, seatId)).ok) go(tableHref(campaignId, seatId))
  }

  return (
    <Section title={t('Bring to a campaign')}>
      <Hint>
        {tables.length > 0
          ? t('The GM is asked to admit a copy. This one stays as it is.')
          : t('Join another campaign of this game as a player, and you can bring a copy of them to it.')}
      </Hint>
      <Row>
        {tables.map(({ id, name, seatId }) => (
          <Button key={id} icon={Luggage} onPress={() => bring(id, seatId)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </Row>
    </Section>
  )
}
