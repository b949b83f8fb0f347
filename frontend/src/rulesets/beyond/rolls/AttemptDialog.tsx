import { Lock } from 'lucide-react'

import { DECLINED } from '~/api/useAction'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity, useIsGm } from '~/table/live/hooks'
import { offers, refusalOf, useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Disclosure } from '~/ui/Disclosure'
import { Select, TextArea, TextField } from '~/ui/Field'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Prose } from '~/ui/Text'

import { useAbleTo } from '../entities'
import { CharacterChoice } from '../forms/CharacterChoice'
import { FormDialog } from '../forms/FormDialog'
import { useForm } from '../forms/useForm'
import { SheetGlance } from '../sheet/SheetGlance'
import { confirmLock } from '../tropes/lock'
import { TropeChoice } from '../tropes/TropeCards'
import { presetOf, useAttemptMove } from './attempt'
import { inputOf, NumberPicker, type Task, USUAL_TASK } from './NumberPicker'
import { showInTray } from './spotlight'
import { useTargets } from './targets'

/** How every roll begins: presented, in answer to a call, quick, or the GM's own. */
export function AttemptDialog({ subjectId, onClose }: PanelProps) {
  const preset = presetOf(subjectId)
  const isGm = useIsGm()
  const call = useEntity('Roll', preset.rollId)
  const actors = useAbleTo(useAttemptMove()).filter(({ character }) => character.id !== preset.targetId)
  const moves = {
    present: useMove('presentRoll'),
    answer: useMove('answerRollCall'),
    quick: useMove('quickRoll'),
    gm: useMove('rollAsGm'),
  }

  // The words wait for the next time that the form opens. The choices last only while it is open.
  const words = useForm(`attempt:${preset.rollId ?? ''}`, { attempt: '', argument: '' })
  const habits = useForm('attempt-habits', { quick: true, private: false, hideNumber: false })
  const choices = useForm(`attempt-choices:${subjectId}`, {
    characterId: call?.characterId ?? preset.characterId ?? '',
    tropeId: preset.tropeId ?? '',
    targetId: preset.targetId ?? null,
    task: USUAL_TASK as Task,
  })
  const actor = actors.find(({ character }) => character.id === choices.values.characterId) ?? actors[0]
  const targets = useTargets(actor?.character.id, choices.values.targetId)

  if (!actor || (preset.rollId && !offers(call, 'answerRollCall'))) return null
  const { character, sheet } = actor
  const trope = sheet.tropes.find(({ id }) => id === choices.values.tropeId)
  const { targetId: chosenId } = choices.values
  const target = chosenId === null && preset.isAttack ? targets[0] : targets.find(({ id }) => id === chosenId)
  const targetId = target?.id ?? ''
  const mayBeQuick = !call && offers(sheet, 'quickRoll')
  const way = isGm ? 'gm' : call ? 'answer' : mayBeQuick && habits.values.quick ? 'quick' : 'present'
  const throwsAtOnce = way === 'gm' || way === 'quick'
  const willLock = sheet.tropeStage === 'FINISHED'
  const usualWords = target ? t('Land a blow') : ''

  async function submit() {
    if (willLock && !isGm && !(await confirmLock(character.name))) return DECLINED
    const { argument, attempt } = words.values
    const what = {
      attempt: attempt.trim() || usualWords,
      tropeId: trope?.id,
      targetId: targetId || undefined,
      lockTropes: willLock,
    }
    const own = { ...what, characterId: character.id }
    const atOnce = { ...own, ...inputOf(choices.values.task) }
    const answer = await {
      present: () => moves.present.run({ ...own, argument }),
      answer: () => moves.answer.run({ ...what, argument, rollId: call?.id ?? '' }),
      quick: () => moves.quick.run(atOnce),
      gm: () => moves.gm.run({ ...atOnce, private: habits.values.private, hideNumber: habits.values.hideNumber }),
    }[way]()
    if (answer.ok && answer.data.id) {
      showInTray(answer.data.id)
      showOnStage(answer.data.id)
    }
    return answer
  }

  const opensAsAttack = preset.isAttack || !!preset.targetId
  const targetField = (
    <Select
      label={t('Target')}
      description={target && t('If it succeeds, they take one bruise.')}
      error={moves[way].errorOf('targetId')}
      value={targetId}
      onChange={(chosen) => choices.set({ targetId: chosen })}
      options={[
        { value: '', label: t('Nobody: this is no attack') },
        ...targets.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  )
  const { task } = choices.values

  return (
    <FormDialog
      title={targetId ? t('{name} attacks', { name: character.name }) : t('{name} attempts', { name: character.name })}
      action={
        throwsAtOnce ? t('Throw for {number}', { number: task === 'impossible' ? 20 : task }) : t('Present to the GM')
      }
      refusal={
        call ? refusalOf(call, 'answerRollCall') : way === 'quick' ? refusalOf(sheet, 'quickRoll') : actor.refusal
      }
      isPending={moves[way].isPending}
      form={words}
      onSubmit={submit}
      onClose={() => {
        choices.clear()
        onClose()
      }}
    >
      {call ? (
        <Notice tone="warn">
          <strong>{t('The GM calls for a roll.')}</strong>
          <Prose>{call.calledFor}</Prose>
        </Notice>
      ) : (
        <CharacterChoice
          label={t('Who acts?')}
          among={actors}
          value={character.id}
          onChange={(characterId) => choices.set({ characterId, tropeId: '' })}
        />
      )}
      {opensAsAttack && targetField}
      <TextField
        autoFocus={!call && !targetId}
        label={t('What do they attempt?')}
        placeholder={usualWords || call?.calledFor}
        error={moves[way].errorOf('attempt')}
        {...words.field('attempt')}
      />
      {sheet.tropes.length > 0 && (
        <TropeChoice tropes={sheet.tropes} value={trope?.id ?? ''} onChange={(tropeId) => choices.set({ tropeId })} />
      )}
      {!throwsAtOnce && (
        <TextArea
          rows={2}
          label={trope ? t('Why does it fit?') : t('Anything that the GM should weigh?')}
          error={moves[way].errorOf('argument')}
          {...words.field('argument')}
        />
      )}
      {!opensAsAttack && targetField}
      {mayBeQuick && (
        <Switch
          label={t('Quick roll')}
          description={t('You agreed the trope and the number aloud.')}
          {...habits.field('quick')}
        />
      )}
      {throwsAtOnce && <NumberPicker rerolls={trope?.rerolls ?? 0} {...choices.field('task')} />}
      {isGm &&
        (character.secret || target?.secret ? (
          <Notice tone="secret">{t('A roll by or against a secret character is private.')}</Notice>
        ) : (
          <>
            <Switch label={t('Roll in private')} {...habits.field('private')} />
            {!habits.values.private && <Switch label={t('Hide the number')} {...habits.field('hideNumber')} />}
          </>
        ))}
      {willLock && (
        <Notice tone="warn" icon={Lock}>
          {t('This first roll locks their tropes for good.')}
        </Notice>
      )}
      {sheet.sheetStyle === 'FULL' && (
        <Disclosure title={t('The rest of the sheet')}>
          <SheetGlance character={character} withoutTropes />
        </Disclosure>
      )}
    </FormDialog>
  )
}
