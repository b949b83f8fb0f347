import { Download, Trash2 } from 'lucide-react'

import {
  DiscardKeptNotesDocument,
  OwnNotesDocument,
  type OwnNotesQuery,
} from '~/api/generated/features/ownNotes/ownNotes'
import { mutate, serverUrl } from '~/api/http'
import { useAction } from '~/api/useAction'
import { useQuery } from '~/api/useQuery'
import { t } from '~/i18n'
import { Button, ButtonLink } from '~/ui/Button'
import { confirm } from '~/ui/confirm'
import { Row, Section, Stack } from '~/ui/Layout'
import { Hint, Name } from '~/ui/Text'

type Notes = NonNullable<OwnNotesQuery['me']>['ownNotes'][number]

/** The notes that this person wrote as a player, by campaign. It shows nothing until there are some. */
export default function OwnNotes() {
  const { data, reload } = useQuery(OwnNotesDocument, {})
  const all = data?.me?.ownNotes ?? []
  if (all.length === 0) return null
  return (
    <Section level={2} title={t('My notes')}>
      <Hint>{t('What you wrote as a player stays yours, also when you leave a campaign or it is deleted.')}</Hint>
      <Stack as="ul" gap={3}>
        {all.map((notes) => (
          <CampaignNotes key={notes.campaignId} notes={notes} onDiscarded={reload} />
        ))}
      </Stack>
    </Section>
  )
}

function CampaignNotes({ notes, onDiscarded }: { notes: Notes; onDiscarded: () => void }) {
  const { campaignId, campaignName: name, noteCount, keptCount, fileUrl } = notes
  const discarding = useAction(() => mutate(DiscardKeptNotesDocument, { campaignId }))

  async function discard() {
    const title = t('Delete {count, plural, one {# note} other {# notes}} from {name}?', { count: keptCount, name })
    const body = t('These are from a seat that you no longer hold. This cannot be undone, so download them first.')
    if ((await confirm({ title, body, action: t('Delete'), danger: true })) && (await discarding.run()).ok)
      onDiscarded()
  }

  return (
    <li aria-label={name}>
      <Row>
        <Name>{name}</Name>
        <Hint>{t('{count, plural, one {# note} other {# notes}}', { count: noteCount })}</Hint>
        <ButtonLink size="sm" icon={Download} href={serverUrl(fileUrl)} download>
          {t('Download')}
        </ButtonLink>
        {keptCount > 0 && (
          <Button size="sm" icon={Trash2} isPending={discarding.isPending} onPress={discard}>
            {t('Delete')}
          </Button>
        )}
      </Row>
    </li>
  )
}
