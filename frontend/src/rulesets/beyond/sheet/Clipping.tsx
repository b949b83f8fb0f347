import { Scissors } from 'lucide-react'

import { Sentence } from '~/features/log/Entry'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import type { LogEntry } from '~/table/live/entities'
import { entitiesOf } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { offers, useMove } from '~/table/moves/makeMove'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { TextArea } from '~/ui/Field'
import { Notice } from '~/ui/Notice'
import { toast } from '~/ui/toast'

import { useAbleTo } from '../entities'
import { CharacterChoice } from '../forms/CharacterChoice'
import { FormDialog } from '../forms/FormDialog'
import { useForm } from '../forms/useForm'
import styles from './sheet.module.css'

export function ClipButton({ entry }: { entry: LogEntry }) {
  const keepsAJournal = useLiveTable((table) =>
    entitiesOf('BeyondSheet', table).some((sheet) => offers(sheet, 'clipLogEntry')),
  )
  return (
    keepsAJournal && (
      <Button
        size="sm"
        icon={Scissors}
        label={t('Clip into the journal')}
        onPress={() => openPanel('clip', entry.id)}
      />
    )
  )
}

export function ClipDialog({ subjectId, onClose }: PanelProps) {
  const entry = useLiveTable((table) => table.log.find(({ id }) => id === subjectId))
  const keepers = useAbleTo('clipLogEntry')
  const clip = useMove('clipLogEntry')
  const form = useForm(`clip:${subjectId}`, { characterId: entry?.characterId ?? '', text: '' })
  const keeper = (keepers.find(({ character }) => character.id === form.values.characterId) ?? keepers[0])?.character
  if (!entry || !keeper) return null
  const submit = async () => {
    const answer = await clip.run({
      characterId: keeper.id,
      entryId: entry.id,
      text: form.values.text,
      showToReaders: entry.private,
    })
    if (answer.ok) toast(t('It is in the journal of {name}.', { name: keeper.name }), { tone: 'good' })
    return answer
  }
  return (
    <FormDialog
      title={t('Clip into the journal')}
      action={t('Clip it')}
      isPending={clip.isPending}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <blockquote className={styles.clipping}>
        <span>
          <Sentence entry={entry} />
        </span>
      </blockquote>
      {entry.private && (
        <Notice tone="secret">
          {t('Not everyone could read this. Once clipped, it is shown to the GM and to all who read the sheet.')}
        </Notice>
      )}
      <CharacterChoice label={t('Whose journal?')} among={keepers} {...form.field('characterId')} value={keeper.id} />
      <TextArea label={t('Your own words on it')} error={clip.errorOf('text')} {...form.field('text')} />
    </FormDialog>
  )
}
