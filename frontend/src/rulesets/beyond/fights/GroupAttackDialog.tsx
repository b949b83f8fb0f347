import { Lock, Swords } from 'lucide-react'
import { useEffect, useEffectEvent } from 'react'

import { listOf, t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoices } from '~/table/forms/useChoice'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useEntities } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { openPanel, showOnStage } from '~/table/navigation'
import { Choices } from '~/ui/Choices'
import { Disclosure } from '~/ui/Disclosure'
import { Select } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Stepper } from '~/ui/Stepper'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { useAbleTo } from '../entities'
import { useTargets } from '../rolls/targets'
import { byRank } from '../tropes/ranks'
import { numberInput, numberToHit, usualTarget, usualTropeId } from './attacks'
import styles from './fights.module.css'

export const openGroupAttack = (characters: readonly Character[]) =>
  openPanel('groupAttack', characters.map(({ id }) => id).join(' '))

type ById<Value> = Record<string, Value>

/** One attack for each of several of the GM's characters, all played to their verdicts in one move. */
export function GroupAttackDialog({ subjectId = '', onClose }: PanelProps) {
  const attack = useMove('attackTogether')
  const ids = subjectId.split(' ')
  const offered = useAbleTo('attackTogether').filter(({ character }) => ids.includes(character.id))
  const able = offered.filter(({ refusal }) => !refusal)
  const { dropped } = useChoices(
    ids,
    able.map(({ character }) => character),
  )
  const { foes } = useTargets(offered[0]?.character.id)
  const healths = useEntities('Health')
  const healthOf = (id: string) => healths.find(({ characterId }) => characterId === id)

  const form = useForm(`group-attack:${subjectId}`, {
    // Empty for a character who holds back.
    targets: Object.fromEntries(
      able.map(({ sheet }, index) => [sheet.characterId, usualTarget(sheet, foes, index)?.id ?? '']),
    ),
    tropes: {} as ById<string>,
    numbers: {} as ById<number>,
    private: false,
  })
  // Stored at once, so that a reload does not choose other targets.
  const store = useEffectEvent(() => form.set(form.values))
  useEffect(() => store(), [])
  function close() {
    form.clear()
    onClose()
  }

  const { targets, tropes, numbers } = form.values
  const rows = able.map((each) => {
    const characterId = each.character.id
    return {
      ...each,
      characterId,
      targetId: targets[characterId] ?? '',
      tropeId: tropes[characterId] ?? usualTropeId(each.sheet, true),
    }
  })
  const attacking = rows.filter(({ targetId }) => targetId)
  const aimless = attacking.filter(({ targetId }) => !foes.some(({ id }) => id === targetId))
  const attacked = foes.filter(({ id }) => attacking.some(({ targetId }) => targetId === id))
  const lockTropes = attacking.some(({ sheet }) => sheet.tropeStage === 'FINISHED')
  const withChoice = attacking.filter(({ sheet }) => sheet.tropes.length > 0)

  const submit = () =>
    attack.run({
      attacks: attacking.map(({ characterId, targetId, tropeId }) => ({
        characterId,
        targetId,
        tropeId: tropeId || null,
        targetNumber: numberInput(healthOf(targetId), numbers[targetId]),
      })),
      attempt: t('Land a blow'),
      private: form.values.private,
      lockTropes,
    })

  return (
    <FormDialog
      title={t('They all attack')}
      offer={{ on: offered[0]?.sheet, move: 'attackTogether' }}
      obstacle={
        aimless.length > 0 &&
        t('Choose another target for {names}.', { names: listOf(aimless.map(({ character }) => character.name)) })
      }
      remark={dropped}
      refusal={attacking.length ? null : t('Choose a target first.')}
      action={t('{count, plural, one {Throw for # attack} other {Throw for # attacks}}', { count: attacking.length })}
      icon={Swords}
      isPending={attack.isPending}
      onSubmit={submit}
      onDone={() => showOnStage()}
      onClose={close}
    >
      <Stack gap={3} className={styles.aims}>
        {rows.map(({ character, characterId, targetId }) => (
          <Choices
            key={characterId}
            label={character.name}
            value={targetId}
            onChange={(chosen) => form.set({ targets: { ...targets, [characterId]: chosen } })}
            options={[
              ...foes.map(({ id, name }) => ({ value: id, label: name })),
              { value: '', label: t('Holds back') },
            ]}
          />
        ))}
      </Stack>
      <Hint>{t('Each keeps its first success, and otherwise rerolls while it may.')}</Hint>
      <Row gap={4} align="end">
        {attacked.map(({ id, name }) => (
          <Stepper
            key={id}
            label={t('To hit {name}', { name })}
            min={2}
            max={20}
            value={numbers[id] ?? numberToHit(healthOf(id))}
            onChange={(number) => form.set({ numbers: { ...numbers, [id]: number } })}
          />
        ))}
      </Row>
      {withChoice.length > 0 && (
        <Disclosure title={t('Their tropes')}>
          <Stack gap={2}>
            {withChoice.map(({ character, characterId, sheet, tropeId }) => (
              <Select
                key={characterId}
                label={t('The trope of {name}', { name: character.name })}
                value={tropeId}
                onChange={(chosen) => form.set({ tropes: { ...tropes, [characterId]: chosen } })}
                options={[
                  ...byRank(sheet.tropes).map(({ id, text }) => ({ value: id, label: text })),
                  { value: '', label: t('No trope') },
                ]}
              />
            ))}
          </Stack>
        </Disclosure>
      )}
      <Switch label={t('Roll in private')} {...form.field('private')} />
      {attacking.some(({ character }) => character.secret) && (
        <Notice tone="secret">{t('A roll by or against a secret character is private.')}</Notice>
      )}
      {lockTropes && (
        <Notice tone="warn" icon={Lock}>
          {t('This first roll locks their tropes for good.')}
        </Notice>
      )}
    </FormDialog>
  )
}
