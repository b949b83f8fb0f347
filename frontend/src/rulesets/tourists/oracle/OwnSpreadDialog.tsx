import { Trash2 } from 'lucide-react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { useRewrite } from '~/table/text/useRewrite'
import { Choices } from '~/ui/Choices'
import { confirm } from '~/ui/confirm'
import { TextArea, TextField } from '~/ui/Field'

import { DECK_ID } from '../entities'
import { yieldChoices } from './spreads'

/** Writes a guided spread, or rewrites the one that it is opened on. It goes back to the oracle, with that one chosen. */
export function OwnSpreadDialog({ subjectId: ownSpreadId, onClose }: PanelProps) {
  const deck = useEntity('Deck', DECK_ID)
  const spread = useSubject('OwnSpread', ownSpreadId)
  const key = `ownSpread:${ownSpreadId}`
  const name = useRewrite(`${key}:name`, spread?.name ?? '', ' / ')
  const questions = useRewrite(`${key}:questions`, spread?.questions.join('\n') ?? '', '\n')
  const form = useForm(key, { yields: spread?.yields ?? 'SCENE' })
  const [add, rewrite] = [useMove('addSpread'), useMove('rewriteSpread')]
  const { errorOf, isPending } = ownSpreadId ? rewrite : add
  const words = { name: name.text, questions: questions.text.split('\n').filter((line) => line.trim()), ...form.values }

  async function remove(id: string) {
    if (!(await confirm({ title: t('Delete this spread?'), action: t('Delete'), danger: true }))) return
    if ((await makeMove('removeSpread', { ownSpreadId: id })).ok) openPanel('oracle')
  }

  return (
    <FormDialog
      title={t('A spread of your own')}
      action={t('Save')}
      offer={ownSpreadId ? { on: spread, move: 'rewriteSpread' } : { on: deck, move: 'addSpread' }}
      {...{ isPending, onClose }}
      drafts={[name, questions, form]}
      onSubmit={() =>
        ownSpreadId
          ? rewrite.run({ ownSpreadId, ...words, nameWas: name.was, questionsWas: questions.was })
          : add.run(words)
      }
      onDone={({ id }) => openPanel('oracle', id)}
      otherActions={
        spread && (
          <MoveButton on={spread} move="removeSpread" variant="quiet" icon={Trash2} onPress={() => remove(spread.id)}>
            {t('Delete')}
          </MoveButton>
        )
      }
    >
      <TextField autoFocus label={t('Name')} placeholder={t('A heist')} {...name.field} error={errorOf('name')} />
      {name.conflict}
      <TextArea
        rows={5}
        label={t('Questions')}
        description={t('One on each line, and five at most.')}
        {...questions.field}
        error={errorOf('questions')}
      />
      {questions.conflict}
      <Choices label={t('The answers become')} options={yieldChoices()} {...form.field('yields')} />
    </FormDialog>
  )
}
