import { Swords } from 'lucide-react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useEntities } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Badge } from '~/ui/Badge'
import { TextField } from '~/ui/Field'
import { Panel, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'
import { Hint, Prose } from '~/ui/Text'

import { type Roll, useHealth, useSheet } from '../entities'
import { numberToHit } from '../fights/attacks'
import { SheetGlance } from '../sheet/SheetGlance'
import { inputOf, NumberPicker, type Task } from './NumberPicker'
import { PresentedTrope } from './RollCard'
import styles from './rolls.module.css'
import { newestFirst } from './spotlight'

export function AnswerDialog({ subjectId, onClose }: PanelProps) {
  const roll = useSubject('Roll', subjectId)
  const character = useSubject('Character', roll?.characterId)
  const { line } = useForm(`answer:${subjectId}`, { line: '' }).values
  return roll && character ? (
    <Answer {...{ roll, character, onClose }} />
  ) : (
    <GoneDialog typed={[line]} onClose={onClose} />
  )
}

/** The roll whose terms the form begins with: several who answer one call usually face the same number. */
function usePrecedent(roll: Roll) {
  const [answered] = newestFirst(
    useEntities('Roll', (other) => other.calledFor === roll.calledFor && other.targetNumber !== null),
  )
  return (roll.calledFor && roll.targetNumber === null && answered) || roll
}

function Answer({ roll, character, onClose }: { roll: Roll; character: Character; onClose: () => void }) {
  const agree = useMove('agreeToRoll')
  const { impossible, targetNumber, numberHidden, givesHints } = usePrecedent(roll)
  const target = useHealth(roll.attackTarget?.id ?? '')
  const form = useForm(`answer:${roll.id}`, {
    task: (impossible ? 'impossible' : (targetNumber ?? numberToHit(target))) as Task,
    fits: !roll.tropeDenied,
    hideNumber: targetNumber === null ? !!target?.usualNumberHidden : numberHidden,
    hints: givesHints || !numberHidden,
    line: roll.gmLine,
  })
  const { task, fits, hideNumber, hints, line } = form.values
  const trope = useSheet(character.id)?.tropes.find(({ rank }) => rank === roll.tropeRank)
  const otherwise = {
    on: roll,
    input: { rollId: roll.id, line },
    onDone() {
      form.clear()
      onClose()
    },
  }
  return (
    <FormDialog
      size="lg"
      title={t('{name} attempts', { name: character.name })}
      offer={{ on: roll, move: 'agreeToRoll', ended: t('This roll no longer waits for your answer.') }}
      action={t('Agree')}
      isPending={agree.isPending}
      drafts={[form]}
      onSubmit={() => agree.run({ rollId: roll.id, ...inputOf(task), withoutTrope: !fits, hideNumber, hints, line })}
      onClose={onClose}
      otherActions={
        <>
          <MoveButton {...otherwise} move="refuseRoll" variant="danger">
            {t('Refuse')}
          </MoveButton>
          <MoveButton {...otherwise} move="waiveRoll">
            {t('No roll needed')}
          </MoveButton>
        </>
      }
    >
      <div className={styles.answer}>
        <Stack gap={4}>
          <Panel gap={2}>
            {roll.calledFor && roll.calledFor !== roll.attempt && (
              <Hint>{t('You called: {call}', { call: roll.calledFor })}</Hint>
            )}
            <p className={styles.attempt} dir="auto">
              {roll.attempt}
            </p>
            {roll.attackTarget && (
              <Badge tone="danger" icon={Swords}>
                {t('Attacks {name}', { name: roll.attackTarget.name })}
              </Badge>
            )}
            <PresentedTrope roll={{ ...roll, tropeDenied: !fits }} />
            {roll.argument && <Prose>{roll.argument}</Prose>}
            {roll.tropeRank && <Switch label={t('The trope fits')} {...form.field('fits')} />}
          </Panel>
          <Notice tone="accent">
            <p>{t('Set the number by how hard this is for this character, with the skill that they have.')}</p>
            <p>{t('If their work or their everyday life would have taught them it, no roll is needed.')}</p>
          </Notice>
          <NumberPicker rerolls={(fits && trope?.rerolls) || 0} {...form.field('task')} />
          <Switch label={t('Hide the number')} {...form.field('hideNumber')} />
          {hideNumber && (
            <Switch
              label={t('Tell them how it is going')}
              description={t('After each throw: badly, hard to tell, or well.')}
              {...form.field('hints')}
            />
          )}
          <TextField label={t('A line of your own')} error={agree.errorOf('line')} {...form.field('line')} />
        </Stack>
        <Section title={t('Their sheet')}>
          <SheetGlance character={character} />
        </Section>
      </div>
    </FormDialog>
  )
}
