import { t } from '~/i18n'
import { castingPlace, isForLater, showWhatWasMade } from '~/table/castingPlace'
import { FormDialog } from '~/table/forms/FormDialog'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { useMove } from '~/table/moves/makeMove'
import { Choices } from '~/ui/Choices'
import { Select, TextArea, TextField } from '~/ui/Field'
import { Row } from '~/ui/Layout'
import { Stepper } from '~/ui/Stepper'
import { Switch } from '~/ui/Switch'

import { type Sheet, useBeyondTable, useKeptSheet } from '../entities'
import { AgreedSwitch } from '../fights/UsualNumber'

const NUMBERS = Array.from({ length: 19 }, (_, index) => String(index + 2))

/** The GM's own characters: a name and Enter is enough. */
export function NpcDialog({ subjectId: place, onClose }: PanelProps) {
  const create = useMove('createBeyondNpcs')
  const form = useForm('npcs', {
    name: '',
    count: 1,
    sheetStyle: 'NAME_AND_HEALTH' as Sheet['sheetStyle'],
    core: '',
    lines: '',
    injurySlots: 2,
    secret: isForLater(place),
    healthHidden: false,
    targetNumber: '',
    attacksAgreed: true,
  })
  const { core, lines, ...input } = form.values
  const tropes = { NAME_AND_HEALTH: [], MINION: [core], FULL: lines.split('\n').filter((line) => line.trim()) }[
    input.sheetStyle
  ]
  return (
    <FormDialog
      title={t('New NPCs')}
      offer={{ on: useBeyondTable(), move: 'createBeyondNpcs' }}
      action={t('{count, plural, one {Make the character} other {Make all #}}', { count: input.count })}
      isPending={create.isPending}
      drafts={[form]}
      onSubmit={() =>
        create.run({ ...input, tropes, targetNumber: Number(input.targetNumber) || null, ...castingPlace(place) })
      }
      onDone={showWhatWasMade(place)}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t('Name')}
        description={input.count > 1 && t('They are numbered for you.')}
        error={create.errorOf('name')}
        {...form.field('name')}
      />
      <Row gap={5}>
        <Stepper label={t('How many')} min={1} max={50} {...form.field('count')} />
        <Stepper label={t('Injury slots')} min={1} max={20} {...form.field('injurySlots')} />
        <Select
          label={t('Number to hit them')}
          options={[{ value: '', label: t('None kept') }, ...NUMBERS.map((value) => ({ value, label: value }))]}
          {...form.field('targetNumber')}
        />
      </Row>
      {input.targetNumber && <AgreedSwitch {...form.field('attacksAgreed')} />}
      <Choices
        label={t('Sheet')}
        options={[
          { value: 'NAME_AND_HEALTH', label: t('Name and health') },
          { value: 'MINION', label: t('A minion’s') },
          { value: 'FULL', label: t('Full') },
        ]}
        {...form.field('sheetStyle')}
      />
      {input.sheetStyle === 'MINION' && (
        <TextField label={t('Core trope')} error={create.errorOf('tropes')} {...form.field('core')} />
      )}
      {input.sheetStyle === 'FULL' && (
        <TextArea
          rows={6}
          label={t('Tropes, one a line')}
          description={t('The Core first, then two Majors and three Minors. With fewer, finish them on the sheet.')}
          error={create.errorOf('tropes')}
          {...form.field('lines')}
        />
      )}
      <Switch
        label={t('Keep them secret')}
        description={t('The players know nothing of them until you reveal them.')}
        {...form.field('secret')}
      />
      <Switch
        label={t('Hide their health')}
        description={t('The players see only a knockout.')}
        {...form.field('healthHidden')}
      />
    </FormDialog>
  )
}

export function MinionDialog({ subjectId: masterId, onClose }: PanelProps) {
  const create = useMove('createMinion')
  const { sheet, name } = useKeptSheet(masterId)
  const form = useForm(`minion:${masterId}`, { name: '', coreTrope: '' })
  return (
    <FormDialog
      size="sm"
      title={t('A minion for {name}', { name })}
      offer={{ on: sheet, move: 'createMinion' }}
      action={t('Make the minion')}
      isPending={create.isPending}
      drafts={[form]}
      onSubmit={() => create.run({ masterId, ...form.values })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        enterKeyHint="next"
        label={t('Name')}
        error={create.errorOf('name')}
        {...form.field('name')}
      />
      <TextField
        label={t('Core trope')}
        description={t(
          'A minion starts with this one, and can earn Minor ones. It has its own health, and no Hero Points.',
        )}
        error={create.errorOf('coreTrope')}
        {...form.field('coreTrope')}
      />
    </FormDialog>
  )
}
