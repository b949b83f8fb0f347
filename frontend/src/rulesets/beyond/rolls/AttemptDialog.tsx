import { Lock } from 'lucide-react'
import { useEffect, useEffectEvent } from 'react'

import { DECLINED } from '~/api/useAction'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import type { Offer } from '~/table/forms/Obstacle'
import { useChoice } from '~/table/forms/useChoice'
import { useAsOpened, useForm, useOpenedAsGm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useEntities, useEntity } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Disclosure } from '~/ui/Disclosure'
import { Select, TextArea, TextField } from '~/ui/Field'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Prose } from '~/ui/Text'

import { CharacterChoice } from '../cast/CharacterChoice'
import { useAbleTo, useHealth, useKeptSheet } from '../entities'
import { numberToHit, usualTropeId } from '../fights/attacks'
import { SheetGlance } from '../sheet/SheetGlance'
import { confirmLock } from '../tropes/lock'
import { TropeChoice } from '../tropes/TropeCards'
import { presetOf, useAttemptMove } from './attempt'
import { inputOf, NumberPicker, type Task } from './NumberPicker'
import { showInTray } from './spotlight'
import { useTargets } from './targets'

const UNCHOSEN = 'unchosen'

/** How every roll begins: presented, in answer to a call, quick, or the GM's own. */
export function AttemptDialog({ subjectId, onClose }: PanelProps) {
  const preset = presetOf(subjectId)
  const isGm = useOpenedAsGm()
  const call = useSubject('Roll', preset.rollId)
  const attemptMove = useAsOpened(useAttemptMove())
  const actors = useAbleTo(attemptMove).filter(({ character }) => character.id !== preset.targetId)
  const moves = {
    present: useMove('presentRoll'),
    answer: useMove('answerRollCall'),
    quick: useMove('quickRoll'),
    gm: useMove('rollAsGm'),
    toVerdict: useMove('attackTogether'),
  }

  // The words wait for the next time that the form opens. The choices last only while it is open.
  const words = useForm(`attempt:${preset.rollId ?? ''}`, { attempt: '', argument: '' })
  const habits = useForm('attempt-habits', { quick: true, private: false, hideNumber: false, toVerdict: true })
  const firstActorId = call?.characterId ?? preset.characterId ?? actors[0]?.character.id ?? ''
  const [firstFoe] = useTargets(firstActorId).foes
  const opensAsAttack = preset.isAttack || !!preset.targetId
  const sheets = useEntities('BeyondSheet')
  const firstTropeOf = (id: string) =>
    opensAsAttack
      ? usualTropeId(
          sheets.find(({ characterId }) => characterId === id),
          isGm,
        )
      : ''
  const choices = useForm(`attempt-choices:${subjectId}`, {
    characterId: firstActorId,
    tropeId: preset.tropeId ?? firstTropeOf(firstActorId),
    // Null while an attack has no target yet, and empty for no attack.
    targetId: preset.targetId ?? (preset.isAttack ? (firstFoe?.id ?? null) : ''),
    // Null until it is changed: the target's usual number, hidden if the GM keeps it so.
    task: null as Task | null,
    hideNumber: null as boolean | null,
  })
  // Stored at once, so that a reload does not choose another actor or target.
  const storeChoices = useEffectEvent(() => choices.set(choices.values))
  useEffect(() => storeChoices(), [])
  function close() {
    choices.clear()
    onClose()
  }

  const { characterId, targetId } = choices.values
  const targetHealth = useHealth(targetId ?? '')
  const task = choices.values.task ?? numberToHit(targetHealth)
  const hideNumber = choices.values.hideNumber ?? (!!targetHealth?.usualNumberHidden || habits.values.hideNumber)
  const character = useSubject('Character', characterId)
  const { sheet } = useKeptSheet(characterId)
  const { targets, down } = useTargets(characterId)
  const { chosen: target, lost } = useChoice(targetId, targets)
  const downed = useEntity(
    'Character',
    down.find((id) => id === targetId),
  )
  const { chosen: trope, lost: lostTrope } = useChoice(
    choices.values.tropeId,
    sheet?.tropes.map((each) => ({ ...each, name: each.text })) ?? [],
  )
  const wasQuickOffered = useAsOpened(offers(sheet, 'quickRoll'))

  if (!character || !sheet || (preset.rollId && !call)) {
    return <GoneDialog typed={[words.values.attempt, words.values.argument]} onClose={close} />
  }
  const isAgreed = !isGm && !!targetHealth?.attacksAgreed
  const mayBeQuick = !call && !isAgreed && wasQuickOffered
  const mayPlayOut = isGm && !!targetId && task !== 'impossible'
  const gmsWay = mayPlayOut && habits.values.toVerdict ? 'toVerdict' : 'gm'
  const way = isGm ? gmsWay : call ? 'answer' : mayBeQuick && habits.values.quick ? 'quick' : 'present'
  const throwsAtOnce = isGm || way === 'quick'
  const willLock = sheet.tropeStage === 'FINISHED'
  const usualWords = targetId ? t('Land a blow') : t('Give it a try')

  const submit = async () => {
    // For a ready-made character, whose words are not yet the player's work, the form's notice is warning enough.
    if (willLock && !isGm && !sheet.untried && !(await confirmLock(character.name))) return DECLINED
    const { argument, attempt } = words.values
    const what = {
      attempt: attempt.trim() || usualWords,
      tropeId: trope?.id,
      targetId: targetId || undefined,
      lockTropes: willLock,
    }
    const own = { ...what, characterId: character.id }
    const atOnce = { ...own, ...inputOf(task) }
    return {
      present: () => moves.present.run({ ...own, argument }),
      answer: () => moves.answer.run({ ...what, argument, rollId: call?.id ?? '' }),
      quick: () => moves.quick.run(atOnce),
      gm: () => moves.gm.run({ ...atOnce, private: habits.values.private, hideNumber }),
      toVerdict: () =>
        moves.toVerdict.run({
          attacks: [
            { characterId, targetId: targetId ?? '', tropeId: trope?.id, targetNumber: inputOf(task).targetNumber },
          ],
          attempt: what.attempt,
          private: habits.values.private,
          hideNumbers: hideNumber,
          lockTropes: willLock,
        }),
    }[way]()
  }

  const targetField = (
    <Select
      label={t('Target')}
      description={target && t('If it succeeds, they take one bruise.')}
      error={moves[way].errorOf('targetId')}
      value={targetId ?? UNCHOSEN}
      onChange={(chosen) => choices.set({ targetId: chosen })}
      options={[
        { value: '', label: t('Nobody: this is no attack') },
        ...targets.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  )
  const offer: Offer = call
    ? { on: call, move: 'answerRollCall', ended: t('The GM’s call no longer waits for an answer.') }
    : way === 'quick' && offers(sheet, attemptMove)
      ? {
          on: sheet,
          move: 'quickRoll',
          ended: t('Quick rolls have been turned off. Switch off “Quick roll” to present this to the GM.'),
        }
      : { on: sheet, move: attemptMove }

  return (
    <FormDialog
      title={
        targetId !== '' ? t('{name} attacks', { name: character.name }) : t('{name} attempts', { name: character.name })
      }
      action={
        throwsAtOnce
          ? t('Throw for {number}', { number: task === 'impossible' ? 20 : task })
          : isAgreed
            ? t('Present, ready to throw')
            : t('Present to the GM')
      }
      offer={offer}
      obstacle={
        downed ? t('{name} has been knocked out. Choose another target.', { name: downed.name }) : (lost ?? lostTrope)
      }
      refusal={targetId === null ? t('Choose a target first.') : null}
      isPending={moves[way].isPending}
      drafts={[words]}
      onSubmit={submit}
      onDone={({ id }) => {
        if (id) showInTray(id)
        showOnStage(id)
      }}
      onClose={close}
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
          onChange={(characterId) => choices.set({ characterId, tropeId: firstTropeOf(characterId) })}
        />
      )}
      {opensAsAttack && targetField}
      <TextField
        autoFocus={!call && !targetId}
        label={t('What do they attempt?')}
        placeholder={usualWords}
        error={moves[way].errorOf('attempt')}
        {...words.field('attempt')}
      />
      {(sheet.tropes.length > 0 || lostTrope) && (
        <TropeChoice
          tropes={sheet.tropes}
          value={choices.values.tropeId}
          onChange={(tropeId) => choices.set({ tropeId })}
        />
      )}
      {!throwsAtOnce && !isAgreed && (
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
      {throwsAtOnce && (
        <NumberPicker rerolls={trope?.rerolls ?? 0} value={task} onChange={(task) => choices.set({ task })} />
      )}
      {mayPlayOut && !!trope?.rerolls && (
        <Switch
          label={t('Play it to the verdict')}
          description={t('It keeps its first success, and otherwise rerolls while it may.')}
          {...habits.field('toVerdict')}
        />
      )}
      {isGm &&
        (character.secret || target?.secret ? (
          <Notice tone="secret">{t('A roll by or against a secret character is private.')}</Notice>
        ) : (
          <>
            <Switch label={t('Roll in private')} {...habits.field('private')} />
            {!habits.values.private && (
              <Switch
                label={t('Hide the number')}
                value={hideNumber}
                onChange={(hideNumber) => {
                  habits.set({ hideNumber })
                  choices.set({ hideNumber })
                }}
              />
            )}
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
