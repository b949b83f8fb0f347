import { Lightbulb } from 'lucide-react'
import type { FormEvent } from 'react'

import { t } from '~/i18n'
import type { Entity } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'
import { offers, refusalOf, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { TextField } from '~/ui/Field'
import { IndexCard } from '~/ui/IndexCard'
import { Row, Stack } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import type { Aspect } from '../entities'

type Part = Aspect['aspectKind'] | 'NOTES'

const parts = (): { value: Part; label: string }[] => [
  { value: 'PLAIN', label: t('An Aspect') },
  { value: 'WEAKNESS', label: t('A Weakness') },
  { value: 'SPECIALTY', label: t('A Specialty') },
  { value: 'NOTES', label: t('Notes') },
]

export function SuggestionWriter({ characterId }: { characterId: string }) {
  const [draft, setDraft, clear] = useDraft(`suggest:${characterId}`, { part: 'PLAIN' as Part, text: '' })
  const { run, errorOf, isPending } = useMove('suggestToTourist')
  async function submit(event: FormEvent) {
    event.preventDefault()
    if ((await run({ characterId, text: draft.text, kind: draft.part === 'NOTES' ? null : draft.part })).ok) clear()
  }
  return (
    <Stack as="form" gap={2} onSubmit={submit}>
      <TextField
        label={t('A suggestion for their player')}
        value={draft.text}
        onChange={(text) => setDraft({ ...draft, text })}
        error={errorOf('text')}
      />
      <Row>
        <Choices
          label={t('Kind')}
          hideLabel
          value={draft.part}
          onChange={(part) => setDraft({ ...draft, part })}
          options={parts()}
        />
        <Button type="submit" icon={Lightbulb} isPending={isPending}>
          {t('Suggest')}
        </Button>
      </Row>
    </Stack>
  )
}

function SuggestionCard({ suggestion }: { suggestion: Entity<'TouristSuggestion'> }) {
  const name = useEntity('Character', suggestion.characterId)?.name ?? ''
  const cannotAccept = refusalOf(suggestion, 'acceptTouristSuggestion')
  const move = { on: suggestion, input: { suggestionId: suggestion.id }, size: 'sm' } as const
  return (
    <IndexCard
      tone="warn"
      data-entity={suggestion.id}
      eyebrow={t('The GM suggests, for {name}', { name })}
      title={parts().find(({ value }) => value === (suggestion.suggestedKind ?? 'NOTES'))?.label}
    >
      <Prose>{suggestion.text}</Prose>
      {cannotAccept && <Hint>{cannotAccept}</Hint>}
      <Row>
        <MoveButton {...move} move="acceptTouristSuggestion" variant="primary">
          {t('Accept')}
        </MoveButton>
        <MoveButton {...move} move="dropTouristSuggestion">
          {offers(suggestion, 'acceptTouristSuggestion') ? t('Decline') : t('Withdraw')}
        </MoveButton>
      </Row>
    </IndexCard>
  )
}

export function Suggestions() {
  return useEntities('TouristSuggestion').map((each) => <SuggestionCard key={each.id} suggestion={each} />)
}
