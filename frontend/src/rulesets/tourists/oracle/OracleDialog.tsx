import { Sparkles } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoice } from '~/table/forms/useChoice'
import { useForm, useOpenedAsGm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { useEntities, useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Choices } from '~/ui/Choices'
import { TextField } from '~/ui/Field'
import { Switch } from '~/ui/Switch'

import { DECK_ID } from '../entities'

const SPREADS = [1, 2, 3, 4, 5]

export function OracleDialog({ onClose }: PanelProps) {
  const isGm = useOpenedAsGm()
  const deck = useEntity('Deck', DECK_ID)
  const form = useForm('oracle', { question: '', count: 1, private: false })
  const extras = useEntities('OracleDeck')
  const [oracleDeckId, setOracleDeckId] = useState('')
  const own = useMove('askOracle')
  const extra = useMove('askOracleDeck')
  const { errorOf, isPending } = oracleDeckId ? extra : own
  const { lost } = useChoice(oracleDeckId, extras)
  return (
    <FormDialog
      title={t('Ask the oracle')}
      offer={{ on: deck, move: 'askOracle' }}
      obstacle={lost}
      action={t('Ask')}
      icon={Sparkles}
      isPending={isPending}
      drafts={[form]}
      onSubmit={() => (oracleDeckId ? extra.run({ ...form.values, oracleDeckId }) : own.run(form.values))}
      onDone={() => showOnStage()}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t('Your question')}
        placeholder={t('Who sent the parcel?')}
        description={t('The answer is a prompt, drawn as from a whole deck. No card moves.')}
        {...form.field('question')}
        error={errorOf('question')}
      />
      {(extras.length > 0 || lost) && (
        <Choices
          label={t('Deck')}
          value={oracleDeckId}
          onChange={setOracleDeckId}
          options={[
            { value: '', label: t('The campaign’s') },
            ...extras.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      <Choices
        label={t('Cards in the spread')}
        {...form.field('count')}
        options={SPREADS.map((value) => ({ value, label: value }))}
      />
      {isGm && <Switch label={t('In private')} {...form.field('private')} />}
    </FormDialog>
  )
}
