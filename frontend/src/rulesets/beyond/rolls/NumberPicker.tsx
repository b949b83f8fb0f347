import { RollOddsDocument } from '~/api/generated/rulesets/beyond/queries'
import { useQuery } from '~/api/useQuery'
import { rich, t } from '~/i18n'
import { Choices } from '~/ui/Choices'
import { Row, Stack } from '~/ui/Layout'
import { Stepper } from '~/ui/Stepper'
import { Hint } from '~/ui/Text'

import { useBeyondTable } from '../entities'
import { rerollsInWords } from '../tropes/ranks'
import { percent } from './words'

export type Task = number | 'impossible'

export const USUAL_TASK = 10
export const inputOf = (task: Task) => (task === 'impossible' ? { impossible: true } : { targetNumber: task })

/** A named difficulty, pushed up or down, with the odds that it gives. */
export function NumberPicker({
  value,
  onChange,
  rerolls,
  isPossible,
}: {
  value: Task
  onChange: (task: Task) => void
  rerolls: number
  /** Leaves out the choice of an impossible task. */
  isPossible?: boolean
}) {
  const difficulties = useBeyondTable()?.difficulties ?? []
  const targetNumber = value === 'impossible' ? 20 : value
  const odds = useQuery(RollOddsDocument, { targetNumber, rerolls }).data?.rollOdds
  return (
    <Stack gap={2}>
      <Choices<Task>
        label={t('How hard is it?')}
        value={value}
        onChange={onChange}
        options={[
          ...difficulties.map(({ name, targetNumber }) => ({
            value: targetNumber,
            label: rich('{name} <b>{targetNumber}</b>', { name, targetNumber }),
          })),
          ...(isPossible ? [] : [{ value: 'impossible' as const, label: t('Impossible') }]),
        ]}
      />
      <Row gap={4} align="end" nowrap>
        <Stepper label={t('Target Number')} value={targetNumber} onChange={onChange} min={2} max={20} />
        <Hint>
          {rerollsInWords(rerolls)}
          <br />
          {odds ? rich('<b>{success}</b> to succeed', { success: percent(odds.success) }) : '…'}
        </Hint>
      </Row>
    </Stack>
  )
}
