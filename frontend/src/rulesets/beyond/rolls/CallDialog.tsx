import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoices } from '~/table/forms/useChoice'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { useMove } from '~/table/moves/makeMove'
import { MultipleChoices } from '~/ui/Choices'
import { TextField } from '~/ui/Field'

import { useAbleTo } from '../entities'

/** Calls on the character who is its subject, or else on every PC who can roll. */
export function CallDialog({ subjectId, onClose }: PanelProps) {
  const called = useAbleTo('callForRoll')
  const able = called.filter(({ refusal }) => !refusal).map(({ character }) => character)
  const call = useMove('callForRoll')
  const usual = subjectId ? [subjectId] : able.filter(({ characterKind }) => characterKind === 'PC').map(({ id }) => id)
  const form = useForm(`call:${subjectId}`, { call: '', characterIds: usual })
  const { chosenIds: characterIds, dropped } = useChoices(form.values.characterIds, able)
  return (
    <FormDialog
      title={t('Call for a roll')}
      offer={{ on: called[0]?.sheet, move: 'callForRoll' }}
      remark={dropped}
      action={t('Call for it')}
      refusal={characterIds.length ? null : t('Choose who rolls.')}
      isPending={call.isPending}
      drafts={[form]}
      onSubmit={() => call.run({ characterIds, call: form.values.call })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t('What do they face?')}
        description={t('Each presents a trope, and you then set the number.')}
        error={call.errorOf('call')}
        {...form.field('call')}
      />
      <MultipleChoices
        label={t('Who rolls?')}
        options={called.map(({ character, refusal }) => ({ value: character.id, label: character.name, refusal }))}
        {...form.field('characterIds')}
        value={characterIds}
      />
    </FormDialog>
  )
}
