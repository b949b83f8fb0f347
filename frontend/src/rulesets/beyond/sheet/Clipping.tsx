import { Scissors } from 'lucide-react'

import { Sentence } from '~/features/log/Entry'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useForm } from '~/table/forms/useForm'
import { useLastSeen } from '~/table/forms/useSubject'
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

import { CharacterChoice } from '../cast/CharacterChoice'
import { useAbleTo, useKeptSheet } from '../entities'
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
  const entry = useLastSeen(useLiveTable((table) => table.log.find(({ id }) => id === subjectId)))
  const keepers = useAbleTo('clipLogEntry')
  const clip = useMove('clipLogEntry')
  const usual = keepers.find(({ character }) => character.id === entry?.characterId) ?? keepers[0]
  const form = useForm(`clip:${subjectId}`, { characterId: usual?.character.id ?? '', text: '' })
  const { characterId, text } = form.values
  const { sheet, name } = useKeptSheet(characterId)
  if (!entry) return <GoneDialog typed={[text]} onClose={onClose} />
  return (
    <FormDialog
      title={t('Clip into the journal')}
      offer={{ on: sheet, move: 'clipLogEntry' }}
      action={t('Clip it')}
      isPending={clip.isPending}
      drafts={[form]}
      onSubmit={() => clip.run({ characterId, entryId: entry.id, text, showToReaders: entry.private })}
      onDone={() => toast(t('It is in the journal of {name}.', { name }), { tone: 'good' })}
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
      <CharacterChoice label={t('Whose journal?')} among={keepers} {...form.field('characterId')} />
      <TextArea label={t('Your own words on it')} error={clip.errorOf('text')} {...form.field('text')} />
    </FormDialog>
  )
}
