import { Archive, FileText, NotebookText, Printer } from 'lucide-react'
import { useState } from 'react'

import { StorySessionsDocument } from '~/api/generated/features/files/files'
import { OwnNotesDocument } from '~/api/generated/features/ownNotes/ownNotes'
import { serverUrl } from '~/api/http'
import { useQuery } from '~/api/useQuery'
import { topicChoices } from '~/features/log/topics'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useIsGm, useTable, useTableQuery } from '~/table/live/hooks'
import { ButtonLink } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { Select } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { fileUrl } from './address'

export default function DownloadsDialog({ onClose }: PanelProps) {
  const isGm = useIsGm()
  const [session, setSession] = useState('')
  const [topic, setTopic] = useState('')
  const sessions = useTableQuery(StorySessionsDocument, {}).data?.campaign?.sessions.nodes ?? []
  const options = [...sessions].reverse().map(({ number, startedAt }) => ({
    value: String(number),
    label: t('Session {number}, {day, date, medium}', { number, day: new Date(startedAt) }),
  }))
  const storyQuery = { session, topic, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }
  const tableId = useTable().id
  const ownNotes = useQuery(OwnNotesDocument, {}).data?.me?.ownNotes.find(({ campaignId }) => campaignId === tableId)
  return (
    <Dialog title={t('Story and downloads')} onClose={onClose}>
      <Stack gap={5}>
        <Section title={t('The story so far')}>
          <Select
            label={t('How much of it')}
            description={t('It holds all that you may read in the log, your whispers too.')}
            value={session}
            onChange={setSession}
            options={[{ value: '', label: t('The whole campaign') }, ...options]}
          />
          <Choices label={t('Which entries')} value={topic} onChange={setTopic} options={topicChoices()} />
          <Row>
            <ButtonLink href={fileUrl('story.html', storyQuery)} target="_blank" variant="primary" icon={Printer}>
              {t('Read or print')}
            </ButtonLink>
            <ButtonLink href={fileUrl('story.md', storyQuery)} download icon={FileText}>
              {t('Download Markdown')}
            </ButtonLink>
          </Row>
        </Section>
        {ownNotes && (
          <Section title={t('My notes')}>
            <Hint>
              {t('The GM’s download leaves out your private notes, so take them yourself if the campaign moves.')}
            </Hint>
            <Row>
              <ButtonLink href={serverUrl(ownNotes.fileUrl)} download icon={NotebookText}>
                {t('Download my notes')}
              </ButtonLink>
            </Row>
          </Section>
        )}
        {isGm && (
          <Section title={t('The campaign')}>
            <Hint>
              {t(
                'One file with its pictures and log, to keep or to import on another server. It holds only what you may see: no whispers between players, no hands of cards, and none of the players’ private notes. They can download those themselves.',
              )}
            </Hint>
            <Row>
              <ButtonLink href={fileUrl('campaign')} download icon={Archive}>
                {t('Download the campaign')}
              </ButtonLink>
            </Row>
          </Section>
        )}
      </Stack>
    </Dialog>
  )
}
