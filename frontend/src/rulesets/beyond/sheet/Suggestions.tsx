import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useAsOpened, useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import type { Entity } from '~/table/live/entities'
import { offers, refusalOf, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { useSheetTexts } from '~/table/text/SheetText'
import { Select, TextArea, TextField } from '~/ui/Field'
import { IndexCard } from '~/ui/IndexCard'
import { Row } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import { useKeptSheet, useNameOf, useSheet } from '../entities'
import { startingPositions } from '../tropes/TropeWriter'
import { LIST_KINDS, listWords, textParts } from './parts'

type Suggestion = Entity<'Suggestion'>

const tropeLabel = (position: number) => t('Trope {number}', { number: position + 1 })

function partOf({ suggestedField, suggestedList, suggestedPosition }: Suggestion) {
  if (suggestedField) return textParts().find(({ field }) => field === suggestedField)?.label ?? suggestedField
  if (suggestedList) return listWords(suggestedList).title
  return suggestedPosition === null ? t('Journal') : tropeLabel(suggestedPosition)
}

export function SuggestionCard({ suggestion }: { suggestion: Suggestion }) {
  const { id: suggestionId, characterId, suggestedField, suggestedPosition, suggestedTitle, suggestedText } = suggestion
  const name = useNameOf(characterId)
  const texts = useSheetTexts(characterId)
  const trope = useSheet(characterId)?.tropes.find(({ position }) => position === suggestedPosition)
  const replaced = suggestedField ? texts?.[suggestedField]?.text : trope?.text
  const cannotAccept = refusalOf(suggestion, 'acceptSuggestion')
  const plain = { on: suggestion, input: { suggestionId }, size: 'sm' } as const
  return (
    <IndexCard
      as="li"
      tone="warn"
      data-entity={suggestionId}
      eyebrow={t('The GM suggests, for {name}', { name })}
      title={suggestedTitle ? `${partOf(suggestion)}: ${suggestedTitle}` : partOf(suggestion)}
    >
      {suggestedText && <Prose>{suggestedText}</Prose>}
      {replaced && (
        <Hint>
          {t('It now reads: {text}', { text: replaced.length > 200 ? `${replaced.slice(0, 200)}…` : replaced })}
        </Hint>
      )}
      {cannotAccept && <Hint>{cannotAccept}</Hint>}
      <Row>
        {suggestedField && replaced && (
          <MoveButton {...plain} move="acceptSuggestion" input={{ suggestionId, append: true }} variant="primary">
            {t('Add to mine')}
          </MoveButton>
        )}
        {(!suggestedField || texts) && (
          <MoveButton {...plain} move="acceptSuggestion" variant={replaced ? 'secondary' : 'primary'}>
            {replaced ? t('Replace mine') : t('Accept')}
          </MoveButton>
        )}
        <MoveButton {...plain} move="declineSuggestion">
          {t('Decline')}
        </MoveButton>
        <MoveButton {...plain} move="withdrawSuggestion">
          {t('Withdraw')}
        </MoveButton>
      </Row>
    </IndexCard>
  )
}

export function SuggestDialog({ subjectId: characterId = '', onClose }: PanelProps) {
  const { sheet, name } = useKeptSheet(characterId)
  const form = useForm(`suggest:${characterId}`, { part: '', title: '', text: '' })
  const [asText, asItem, asTrope, asEntry] = [
    useMove('suggestSheetText'),
    useMove('suggestSheetItem'),
    useMove('suggestTrope'),
    useMove('suggestJournalEntry'),
  ]
  const opened = useAsOpened(sheet)
  const { title, text } = form.values
  if (!sheet || !opened) return <GoneDialog typed={[title, text]} onClose={onClose} />

  // A part that closes while the form is open stays in the list, and the form says why it cannot be sent.
  const hasTropes = !refusalOf(opened, 'suggestTrope') || /^\d+$/.test(form.values.part)
  const parts = [
    ...(hasTropes ? startingPositions(sheet) : []).map((position) => {
      const now = sheet.tropes.find((trope) => trope.position === position)?.text
      const label = now ? `${tropeLabel(position)}: ${now}` : tropeLabel(position)
      return { value: String(position), label, move: asTrope, send: () => asTrope.run({ characterId, position, text }) }
    }),
    ...(offers(opened, 'suggestSheetItem')
      ? [
          ...LIST_KINDS.map((listKind) => ({
            value: listKind,
            label: listWords(listKind).title,
            move: asItem,
            send: () => asItem.run({ characterId, listKind, name: title, note: text }),
          })),
          ...textParts().map(({ field, label }) => ({
            value: field,
            label,
            move: asText,
            send: () => asText.run({ characterId, field, text }),
          })),
          {
            value: 'journal',
            label: t('Journal'),
            move: asEntry,
            send: () => asEntry.run({ characterId, title, text }),
          },
        ]
      : []),
  ]
  const part = parts.find(({ value }) => value === form.values.part) ?? parts[0]
  if (!part) return <GoneDialog typed={[title, text]} onClose={onClose} />
  const { move } = part
  // The part is stored with the words, so that they are never offered for another after a reload.
  const words = (name: 'title' | 'text') => ({
    value: form.values[name],
    onChange: (typed: string) => form.set({ [name]: typed, part: part.value }),
  })
  return (
    <FormDialog
      title={t('A suggestion for {name}', { name })}
      offer={{ on: sheet, move: move === asTrope ? 'suggestTrope' : 'suggestSheetItem' }}
      action={t('Suggest it')}
      isPending={move.isPending}
      drafts={[form]}
      onSubmit={part.send}
      onClose={onClose}
    >
      <Select
        label={t('Part of the sheet')}
        description={t('The player accepts or declines it. Once accepted, it is theirs.')}
        options={parts}
        {...form.field('part')}
        value={part.value}
      />
      {move === asItem && <TextField label={t('Name')} error={move.errorOf('name')} {...words('title')} />}
      {move === asEntry && <TextField label={t('Heading')} error={move.errorOf('title')} {...words('title')} />}
      {move === asTrope ? (
        <TextField label={t('Your words')} error={move.errorOf('text')} {...words('text')} />
      ) : (
        <TextArea
          label={move === asItem ? t('More about it') : t('Your words')}
          error={move.errorOf(move === asItem ? 'note' : 'text')}
          {...words('text')}
        />
      )}
    </FormDialog>
  )
}
