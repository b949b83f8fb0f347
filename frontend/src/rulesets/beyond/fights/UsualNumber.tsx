import { EyeOff, Shield } from 'lucide-react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoices } from '~/table/forms/useChoice'
import { useAsOpened, useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useEntities } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Badge } from '~/ui/Badge'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { type Health, useHealth } from '../entities'
import { NumberPicker } from '../rolls/NumberPicker'
import { numberToHit } from './attacks'

export const openUsualNumber = (characters: readonly Character[]) =>
  openPanel('usualNumber', characters.map(({ id }) => id).join(' '))

export function UsualNumberBadge({ health }: { health: Health }) {
  const { usualTargetNumber: number, usualNumberHidden: isHidden } = health
  if (number === null || health.knockedOut) return null
  return (
    <Badge tone={isHidden ? 'secret' : 'neutral'} icon={isHidden ? EyeOff : Shield}>
      {isHidden ? t('Hit on {number}, hidden', { number }) : t('Hit on {number}', { number })}
    </Badge>
  )
}

export function AgreedSwitch(field: { value: boolean; onChange: (value: boolean) => void }) {
  return (
    <Switch
      label={t('Agree to every attack at this number')}
      description={t('Players throw without waiting for you. You can still void a die.')}
      {...field}
    />
  )
}

/** The Target Number that the GM keeps for hitting one character, or several. */
export function UsualNumberDialog({ subjectId = '', onClose }: PanelProps) {
  const set = useMove('setUsualTargetNumber')
  const { chosen, chosenIds: characterIds, dropped } = useChoices(subjectId.split(' '), useEntities('Character'))
  const health = useHealth(characterIds[0] ?? '')
  const isKept = !!health?.usualTargetNumber
  const form = useForm(`usual-number:${subjectId}`, {
    targetNumber: numberToHit(health),
    hidden: !!health?.usualNumberHidden,
    agreed: !isKept || health.attacksAgreed,
  })
  const title = useAsOpened(
    chosen.length > 1
      ? t('To hit these {count}', { count: chosen.length })
      : t('To hit {name}', { name: chosen[0]?.name ?? '…' }),
  )
  return (
    <FormDialog
      title={title}
      offer={{ on: health, move: 'setUsualTargetNumber' }}
      remark={dropped}
      action={t('Keep this number')}
      isPending={set.isPending}
      drafts={[form]}
      onSubmit={() => set.run({ characterIds, ...form.values })}
      onClose={onClose}
      otherActions={
        isKept && (
          <MoveButton on={health} move="setUsualTargetNumber" input={{ characterIds }} onDone={onClose}>
            {t('Keep none')}
          </MoveButton>
        )
      }
    >
      <Hint>{t('It fills in every attack on them. The players learn it when it is first used in the open.')}</Hint>
      <NumberPicker
        rerolls={0}
        isPossible
        value={form.values.targetNumber}
        onChange={(task) => task !== 'impossible' && form.set({ targetNumber: task })}
      />
      <Switch label={t('Hide the number')} {...form.field('hidden')} />
      {chosen.some(({ seatId }) => !seatId) && <AgreedSwitch {...form.field('agreed')} />}
    </FormDialog>
  )
}
