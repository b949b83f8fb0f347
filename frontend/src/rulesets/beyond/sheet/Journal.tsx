import { Pencil, Plus, Scissors, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import {
  BeyondJournalDocument,
  type JournalEntryFieldsFragment as Entry,
} from '~/api/generated/rulesets/beyond/queries'
import { locale, t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { EarlierText } from '~/table/text/EarlierText'
import { TextArea, TextField } from '~/ui/Field'
import { Grid, Row, Section } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import type { Sheet } from '../entities'
import { FormDialog } from '../forms/FormDialog'
import { Pages } from '~/table/Pages'
import { useForm } from '../forms/useForm'
import { useRevision } from '../forms/useRevision'
import styles from './sheet.module.css'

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
  const [editing, setEditing] = useState<Entry | 'new'>()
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
          onPress={() => setEditing('new')}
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
                onPress={() => setEditing(entry)}
              />
            }
          />
        )}
      </Pages>
      {editing && (
        <EntryDialog
          sheet={sheet}
          entry={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  )
}

function EntryDialog({ sheet, entry, onClose }: { sheet: Sheet; entry?: Entry; onClose: () => void }) {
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
      action={t('Save')}
      isPending={move.isPending}
      form={form}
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
        <TextField label={t('Heading')} error={move.errorOf('title')} {...form.field('title')} />
        <TextField label={t('Date in the story')} error={move.errorOf('storyDate')} {...form.field('storyDate')} />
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
