import { Pencil, Plus, Sparkles } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoice } from '~/table/forms/useChoice'
import { useForm, useOpenedAsGm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { useEntities, useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel, showOnStage } from '~/table/navigation'
import { Choices } from '~/ui/Choices'
import { Select, TextField } from '~/ui/Field'
import { Switch } from '~/ui/Switch'

import { DECK_ID } from '../entities'
import { useSpreads } from './spreads'

const SPREADS = [1, 2, 3, 4, 5]

/** For the GM it also draws a guided spread, and may be opened on one. */
export function OracleDialog({ subjectId, onClose }: PanelProps) {
  const isGm = useOpenedAsGm()
  const deck = useEntity('Deck', DECK_ID)
  const form = useForm('oracle', { question: '', count: 1, private: false })
  const extras = useEntities('OracleDeck')
  const [oracleDeckId, setOracleDeckId] = useState('')
  const spreads = useSpreads(isGm)
  const [chosenId, setSpreadId] = useState(subjectId)
  const spreadId = chosenId ?? ''
  const ownSpread = useEntity('OwnSpread', spreadId)
  const own = useMove('askOracle')
  const extra = useMove('askOracleDeck')
  const guided = useMove('drawSpread')
  const { errorOf, isPending } = spreadId ? guided : oracleDeckId ? extra : own
  const { lost } = useChoice(oracleDeckId, extras)

  function ask() {
    if (spreadId) return guided.run({ spreadId, private: form.values.private })
    return oracleDeckId ? extra.run({ ...form.values, oracleDeckId }) : own.run(form.values)
  }

  return (
    <FormDialog
      title={t('Ask the oracle')}
      offer={{ on: deck, move: spreadId ? 'drawSpread' : 'askOracle' }}
      obstacle={!spreadId && lost}
      action={t('Ask')}
      icon={Sparkles}
      isPending={isPending}
      drafts={[form]}
      onSubmit={ask}
      onDone={() => showOnStage()}
      onClose={onClose}
      otherActions={
        isGm && (
          <MoveButton
            {...(ownSpread
              ? { on: ownSpread, move: 'rewriteSpread', icon: Pencil }
              : { on: deck, move: 'addSpread', icon: Plus })}
            variant="quiet"
            onPress={() => openPanel('ownSpread', ownSpread?.id)}
          >
            {ownSpread ? t('Edit this spread') : t('Write a spread')}
          </MoveButton>
        )
      }
    >
      {isGm && (
        <Select
          label={t('Draw for')}
          value={spreadId}
          onChange={setSpreadId}
          options={[
            { value: '', label: t('A question') },
            ...spreads.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      {spreadId ? (
        <ol>
          {spreads
            .find(({ id }) => id === spreadId)
            ?.questions.map((question, index) => (
              <li key={index} dir="auto">
                {question}
              </li>
            ))}
        </ol>
      ) : (
        <>
          <TextField
            autoFocus={chosenId === undefined}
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
        </>
      )}
      {isGm && <Switch label={t('In private')} {...form.field('private')} />}
    </FormDialog>
  )
}
