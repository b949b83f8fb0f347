import { Pencil, Plus, Scissors, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'

import {
  BeyondJournalDocument,
  type JournalEntryFieldsFragment as Entry,
} from '~/api/generated/rulesets/beyond/queries'
import { locale, t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { openForm } from '~/table/forms/openForm'
import { useForm } from '~/table/forms/useForm'
import { useRevision } from '~/table/forms/useRevision'
import { useKept } from '~/table/forms/useSubject'
import type { Character } from '~/table/live/entities'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Pages } from '~/table/Pages'
import { EarlierText } from '~/table/text/EarlierText'
import { TextArea, TextField } from '~/ui/Field'
import { Grid, Row, Section } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import { type Sheet, useSheet } from '../entities'
import styles from './sheet.module.css'
import { useJournalEntries } from './useJournalEntries'

type Words = Pick<Entry, 'storyDate' | 'title' | 'text' | 'clipping'> & { createdAt?: string }

export function JournalEntry({ entry, action }: { entry: Words; action?: ReactNode }) {
  const written = entry.createdAt && new Date(entry.createdAt).toLocaleDateString(locale, { dateStyle: 'medium' })
  return (
    <article className={styles.entry}>
      {action}
      <p className={styles.date}>{[entry.storyDate, written].filter(Boolean).join(' · ')}</p>
      {entry.title && (
        <p className={styles.entryTitle} dir="auto">
          {entry.title}
        </p>
      )}
      {entry.clipping && (
        <blockquote className={styles.clipping}>
          <Scissors role="img" aria-label={t('Clipped from the log')} />
          <span dir="auto">{entry.clipping}</span>
        </blockquote>
      )}
      {entry.text && <Prose>{entry.text}</Prose>}
    </article>
  )
}

export function Journal({
  character,
  sheet,
  onAllShown,
}: {
  character: Character
  sheet: Sheet
  onAllShown?: () => void
}) {
  const edit = (entry?: Entry) => openForm((onClose) => <EntryDialog opened={sheet} {...{ entry, onClose }} />)
  return (
    <Section
      title={t('Journal')}
      actions={
        <MoveButton
          on={sheet}
          move="writeJournalEntry"
          size="sm"
          icon={Plus}
          label={t('Write in the journal')}
          onPress={() => edit()}
        />
      }
    >
      <Pages
        query={BeyondJournalDocument}
        variables={{ characterId: character.id }}
        revision={character.textRevision}
        onAllShown={onAllShown}
        empty={
          <Hint>{t('Nothing yet. Its owner writes here, and clips moments from the log with the scissors.')}</Hint>
        }
      >
        {(entry) => (
          <JournalEntry
            key={entry.id}
            entry={entry}
            action={
              <MoveButton
                on={sheet}
                move="editJournalEntry"
                size="sm"
                icon={Pencil}
                label={t('Edit this entry')}
                className={styles.corner}
                onPress={() => edit(entry)}
              />
            }
          />
        )}
      </Pages>
    </Section>
  )
}

function EntryDialog({ opened, entry, onClose }: { opened: Sheet; entry?: Entry; onClose: () => void }) {
  const sheet = useKept(useSheet(opened.characterId)) ?? opened
  const entries = useJournalEntries(opened.characterId, !!entry)
  const isTornOut = !!entry && !!entries && !entries.some(({ id }) => id === entry.id)
  const form = useForm(
    `journal:${entry?.id ?? sheet.id}`,
    {
      title: entry?.title ?? '',
      storyDate: entry?.storyDate ?? '',
      text: entry?.text ?? '',
    },
    entry?.revision,
  )
  const [write, edit] = [useMove('writeJournalEntry'), useMove('editJournalEntry')]
  const { revision, heed, conflict } = useRevision(form.beganAt)
  const move = entry ? edit : write
  return (
    <FormDialog
      title={entry ? t('Edit this entry') : t('Write in the journal')}
      offer={{ on: sheet, move: entry ? 'editJournalEntry' : 'writeJournalEntry' }}
      obstacle={isTornOut && t('This entry has been torn out of the journal.')}
      action={t('Save')}
      isPending={move.isPending}
      drafts={[form]}
      onSubmit={() =>
        entry
          ? edit.run({ entryId: entry.id, revision, ...form.values }).then(heed)
          : write.run({ characterId: sheet.characterId, ...form.values })
      }
      onClose={onClose}
      otherActions={
        entry && (
          <MoveButton
            on={sheet}
            move="removeJournalEntry"
            input={{ entryId: entry.id }}
            variant="danger"
            icon={Trash2}
            ask={{
              title: t('Tear this entry out?'),
              body: t('It cannot be brought back.'),
              action: t('Remove'),
              danger: true,
            }}
            onDone={onClose}
          >
            {t('Remove')}
          </MoveButton>
        )
      }
    >
      <Grid min="14rem">
        <TextField enterKeyHint="next" label={t('Heading')} error={move.errorOf('title')} {...form.field('title')} />
        <TextField
          enterKeyHint="next"
          label={t('Date in the story')}
          error={move.errorOf('storyDate')}
          {...form.field('storyDate')}
        />
      </Grid>
      {entry?.clipping && (
        <blockquote className={styles.clipping} dir="auto">
          {entry.clipping}
        </blockquote>
      )}
      <TextArea
        autoFocus
        rows={6}
        label={t('What befell them?')}
        description={t('In their own voice, if you like.')}
        error={move.errorOf('text')}
        {...form.field('text')}
      />
      {!!entry?.revision && (
        <Row>
          <EarlierText characterId={sheet.characterId} field={entry.id} onPick={form.field('text').onChange} />
        </Row>
      )}
      {conflict}
    </FormDialog>
  )
}
