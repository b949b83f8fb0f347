import { Layers } from 'lucide-react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoices } from '~/table/forms/useChoice'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { useEntities, useEntity } from '~/table/live/hooks'
import { offers, refusalOf, useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Choices, MultipleChoices } from '~/ui/Choices'
import { Disclosure } from '~/ui/Disclosure'
import { TextField } from '~/ui/Field'
import { Stack } from '~/ui/Layout'

import { useHolders } from '../aspects/holders'
import { SuitLabel } from '../cards/SuitSign'
import { SUITS } from '../cards/words'
import { DECK_ID } from '../entities'
import { GmSleeveChoice, type Stated } from './GmSleeveChoice'
import { RankChoice } from './RankChoice'

const EACH_CHOOSES = 'EACH'
const MOST_SUGGESTIONS = 8

/** Frames one Challenge for several PCs. */
export function GroupDialog({ onClose }: PanelProps) {
  const deck = useEntity('Deck', DECK_ID)
  const free = useEntities(
    'TouristSheet',
    (sheet) => offers(sheet, 'startChallenge') && !refusalOf(sheet, 'startChallenge'),
  )
  const pcs = useEntities('Character').filter(({ id }) => free.some(({ characterId }) => characterId === id))
  // The name is said to the whole table, so no secret one is offered.
  const foes = useHolders().filter(
    ({ kind, secret, isOffstage }) => (kind === 'NPC' || kind === 'OBJECT') && !secret && !isOffstage,
  )
  const form = useForm('groupChallenge', {
    characterIds: pcs.map(({ id }) => id),
    against: '',
    terms: { important: true } as Stated,
  })
  const { against, terms } = form.values
  const { chosenIds, dropped } = useChoices(form.values.characterIds, pcs)
  const { run, isPending, errorOf } = useMove('startGroupChallenge')

  const change = (more: Stated) => form.set({ terms: { ...terms, ...more } })
  const start = (deal: boolean) => () => run({ characterIds: chosenIds, against, terms, deal })
  const words = (name: 'objective' | 'reach' | 'risk') => ({
    value: terms[name] ?? '',
    onChange: (text: string) => change({ [name]: text }),
    error: errorOf(`terms.${name}`),
  })
  const lack =
    (chosenIds.length < 2 && t('Choose at least two PCs.')) ||
    (!against.trim() && t('Name what they face.')) ||
    (terms.rank == null && t('Choose a Rank.'))
  return (
    <FormDialog
      size="lg"
      title={t('A Challenge for several PCs')}
      offer={{ on: deck, move: 'startGroupChallenge' }}
      remark={dropped}
      refusal={lack || undefined}
      action={t('State the terms')}
      alternative={terms.attribute ? { action: t('State and deal'), icon: Layers, onSubmit: start(true) } : undefined}
      isPending={isPending}
      drafts={[form]}
      onSubmit={start(false)}
      onDone={({ id }) => showOnStage(id)}
      onClose={onClose}
    >
      <MultipleChoices
        label={t('Who faces it')}
        value={chosenIds}
        onChange={(characterIds) => form.set({ characterIds })}
        options={pcs.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <Stack gap={2}>
        <TextField label={t('What they face')} {...form.field('against')} error={errorOf('against')} />
        {foes.length > 0 && (
          <Choices
            hideLabel
            label={t('In this scene')}
            {...form.field('against')}
            options={[...new Set(foes.map(({ name }) => name))]
              .slice(0, MOST_SUGGESTIONS)
              .map((name) => ({ value: name, label: name }))}
          />
        )}
      </Stack>
      <RankChoice rank={terms.rank} onChange={(rank) => change({ rank })} />
      <Choices
        label={t('Attribute')}
        value={terms.attribute ?? EACH_CHOOSES}
        onChange={(picked) => change({ attribute: picked === EACH_CHOOSES ? undefined : picked })}
        options={[
          { value: EACH_CHOOSES, label: t('Each player chooses') },
          ...SUITS.map((suit) => ({ value: suit, label: <SuitLabel suit={suit} /> })),
        ]}
      />
      <GmSleeveChoice terms={terms} change={change} />
      <Disclosure title={t('Objective, Reach and Risk')}>
        <Stack gap={4}>
          <TextField label={t('Objective')} {...words('objective')} />
          <TextField label={t('Reach')} description={t('The best that can come of it.')} {...words('reach')} />
          <TextField label={t('Risk')} description={t('What it may cost.')} {...words('risk')} />
        </Stack>
      </Disclosure>
    </FormDialog>
  )
}
