import { useState } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useChoice } from '~/table/forms/useChoice'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useMove } from '~/table/moves/makeMove'
import { Choices } from '~/ui/Choices'
import { TextField } from '~/ui/Field'
import { Hint } from '~/ui/Text'

import { cardName } from '../cards/words'
import type { Challenge } from '../entities'

function whatFollows({ gmPiles, playerPiles }: Challenge, key: string) {
  const lies = (piles: Challenge['gmPiles']) => piles.find(({ top }) => top.key === key)
  if (lies([...gmPiles, ...playerPiles])?.covers.length)
    return t('A Trick’s cover. It goes back to where it came from.')
  return lies(gmPiles) ? t('Dealt. Another is dealt in its place.') : t('The last draw. It goes back to the deck.')
}

export function VoidDialog({ subjectId, onClose }: PanelProps) {
  const challenge = useSubject('Challenge', subjectId)
  const cards = challenge?.voidableCards ?? []
  const [cardKey, setCardKey] = useState(cards.length === 1 ? cards[0]?.key : undefined)
  const { lost } = useChoice(
    cardKey,
    cards.map((card) => ({ id: card.key, name: cardName(card) })),
  )
  const form = useForm(`void:${subjectId}`, { reason: '' })
  const voiding = useMove('voidCard')
  if (!challenge) return <GoneDialog typed={[form.values.reason]} onClose={onClose} />
  const { id: challengeId, revision } = challenge
  return (
    <FormDialog
      size="sm"
      title={t('Void a card')}
      offer={{ on: challenge, move: 'voidCard' }}
      obstacle={lost}
      refusal={cardKey ? undefined : t('Choose a card first.')}
      action={t('Void it')}
      danger
      isPending={voiding.isPending}
      drafts={[form]}
      onSubmit={() => voiding.run({ challengeId, cardKey: cardKey ?? '', revision, ...form.values })}
      onClose={onClose}
    >
      <Hint>{t('The table has seen these cards, so the log says which one you voided.')}</Hint>
      <Choices
        label={t('Which card?')}
        look="cards"
        value={cardKey}
        onChange={setCardKey}
        options={cards.map((card) => ({
          value: card.key,
          label: cardName(card),
          description: whatFollows(challenge, card.key),
        }))}
      />
      <TextField label={t('Why? (optional)')} {...form.field('reason')} error={voiding.errorOf('reason')} />
    </FormDialog>
  )
}
