import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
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
  const challenge = useEntity('Challenge', subjectId)
  const [picked, setPicked] = useState<string>()
  const [reason, setReason] = useState('')
  const voiding = useMove('voidCard')
  if (!challenge?.voidableCards.length) return null
  const { id: challengeId, revision, voidableCards: cards } = challenge
  const cardKey = (cards.length === 1 ? cards[0] : cards.find(({ key }) => key === picked))?.key
  return (
    <Dialog
      size="sm"
      title={t('Void a card')}
      onClose={onClose}
      onSubmit={async () => cardKey && (await voiding.run({ challengeId, cardKey, reason, revision })).ok && onClose()}
      footer={
        <Button
          type="submit"
          variant="danger"
          isPending={voiding.isPending}
          refusal={cardKey ? undefined : t('Choose a card first.')}
        >
          {t('Void it')}
        </Button>
      }
    >
      <Hint>{t('The table has seen these cards, so the log says which one you voided.')}</Hint>
      <Choices
        label={t('Which card?')}
        look="cards"
        value={cardKey}
        onChange={setPicked}
        options={cards.map((card) => ({
          value: card.key,
          label: cardName(card),
          description: whatFollows(challenge, card.key),
        }))}
      />
      <TextField label={t('Why? (optional)')} value={reason} onChange={setReason} error={voiding.errorOf('reason')} />
    </Dialog>
  )
}
