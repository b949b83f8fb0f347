import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useAsOpened, useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useMove } from '~/table/moves/makeMove'
import { TextField } from '~/ui/Field'
import { Hint } from '~/ui/Text'

export function VoidDialog({ subjectId: rollId = '', onClose }: PanelProps) {
  const roll = useSubject('Roll', rollId)
  const dice = useAsOpened(roll?.dice ?? [])
  const form = useForm(`void:${rollId}`, { reason: '' })
  const voiding = useMove('voidDie')
  const die = dice.at(-1)
  if (!roll || !die) return <GoneDialog typed={[form.values.reason]} onClose={onClose} />
  const isLast = roll.dice.length === dice.length && roll.dice.at(-1)?.value === die.value
  return (
    <FormDialog
      size="sm"
      title={t('Void the {value}?', { value: die.value })}
      offer={{ on: roll, move: 'voidDie' }}
      obstacle={!isLast && t('The {value} is no longer the last die.', { value: die.value })}
      action={t('Void it')}
      danger
      isPending={voiding.isPending}
      drafts={[form]}
      onSubmit={() => voiding.run({ rollId, diceSeen: dice.length, ...form.values })}
      onClose={onClose}
    >
      <Hint>
        {t(
          'All who saw the die are told. The roll goes back to before that throw, and what it cost or dealt is put back.',
        )}
      </Hint>
      <TextField autoFocus label={t('Why? (optional)')} {...form.field('reason')} error={voiding.errorOf('reason')} />
    </FormDialog>
  )
}
