import { Milestone, Pencil } from 'lucide-react'
import { useState } from 'react'

import {
  type ChapterFieldsFragment as Chapter,
  type PlayedSceneFieldsFragment as PlayedScene,
  TimelineDocument,
} from '~/api/generated/features/glance/glance'
import { LastTime } from '~/features/log/LastTime'
import { locale, t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Pages } from '~/table/Pages'
import { useRewrite } from '~/table/text/useRewrite'
import { Badge } from '~/ui/Badge'
import { EmptyState } from '~/ui/EmptyState'
import { TextArea } from '~/ui/Field'
import { Row } from '~/ui/Layout'
import { Eyebrow, Hint, Name, Prose } from '~/ui/Text'

import styles from './Timeline.module.css'

/** Newest first. Within a session, the scenes run in the order of play. */
export function Timeline() {
  const recap = useTable().session?.recap
  const lastChange = useLiveTable(({ log }) => log.findLast(({ event }) => /^(Session|Scene)/.test(event.kind))?.id)
  const empty = (
    <EmptyState icon={Milestone} title={t('The story has yet to begin')}>
      {t('Each session appears here, with its recap and its scenes.')}
    </EmptyState>
  )
  return (
    <div className={styles.timeline}>
      <Pages query={TimelineDocument} variables={{}} revision={`${lastChange}:${recap}`} empty={empty}>
        {(chapter) => <SessionChapter key={chapter.session.id} {...chapter} />}
      </Pages>
    </div>
  )
}

function SessionChapter({ session, scenes, interlude }: Chapter) {
  const [isWriting, setWriting] = useState(false)
  const title = t('Session {number}', { number: session.number })
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'long' })
  const start = new Date(session.startedAt)
  return (
    <section className={styles.chapter} aria-label={title}>
      <Row align="baseline">
        <h3>{title}</h3>
        <Hint>{session.endedAt ? dates.formatRange(start, new Date(session.endedAt)) : dates.format(start)}</Hint>
        {!session.endedAt && <Badge tone="good">{t('Running')}</Badge>}
        <MoveButton
          on={useTable()}
          move="setSessionRecap"
          size="sm"
          variant="quiet"
          icon={Pencil}
          className={styles.edit}
          onPress={() => setWriting(true)}
        >
          {session.recap ? t('Edit the recap') : t('Write a recap')}
        </MoveButton>
      </Row>
      {session.recap && (
        <div className={styles.recap}>
          <Eyebrow>{t('Previously')}</Eyebrow>
          <Prose>{session.recap}</Prose>
        </div>
      )}
      {scenes.length ? <Scenes scenes={scenes} since={start} /> : <Hint>{t('No scene was set.')}</Hint>}
      {interlude.length > 0 && (
        <>
          <Eyebrow>{t('After the session')}</Eyebrow>
          <Scenes scenes={interlude} since={start} />
        </>
      )}
      {isWriting && <RecapDialog session={session} onClose={() => setWriting(false)} />}
    </section>
  )
}

function Scenes({ scenes, since }: { scenes: PlayedScene[]; since: Date }) {
  return (
    <ol className={styles.scenes}>
      {scenes.map(({ id, name, description, beganAt, endedAt }) => (
        <li key={id}>
          <Row align="baseline">
            <Name>{name}</Name>
            {new Date(beganAt) < since && <Hint>{t('Begun earlier')}</Hint>}
            {!endedAt && <Badge tone="warn">{t('In play')}</Badge>}
          </Row>
          {description && <Prose>{description}</Prose>}
        </li>
      ))}
    </ol>
  )
}

function RecapDialog({ session, onClose }: { session: Chapter['session']; onClose: () => void }) {
  const { text: recap, was, clear, field, conflict } = useRewrite(`timeline:${session.id}`, session.recap)
  const write = useMove('setSessionRecap')
  return (
    <FormDialog
      title={t('The recap that opens session {number}', { number: session.number })}
      offer={{ on: useTable(), move: 'setSessionRecap' }}
      action={t('Save')}
      isPending={write.isPending}
      drafts={[{ clear }]}
      onSubmit={() => write.run({ sessionId: session.id, recap, was })}
      onClose={onClose}
    >
      <TextArea autoFocus rows={6} label={t('What happened before it?')} {...field} error={write.errorOf('recap')} />
      {conflict}
      <LastTime before={session.number} />
    </FormDialog>
  )
}
