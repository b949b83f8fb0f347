import { useState } from 'react'

import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Grid, Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { Card } from '../cards/Card'
import { type Face, useFaces, useStandardDeck } from '../cards/faces'

export function AddCardsDialog({ onClose }: { onClose: () => void }) {
  const inDeck = useFaces()
  const addable = useStandardDeck()?.addableCards ?? []
  return (
    <Dialog title={t('Add cards')} size="lg" onClose={onClose}>
      <Stack gap={4}>
        <Hint>
          {t(
            'Each suit can have a Mover, for new places, and a Child, for innocence. An added Triumph has the number that you give it: equal numbers do not beat each other. A card can be taken out again between sessions.',
          )}
        </Hint>
        <Grid as="ul" min="6.5rem" gap={3}>
          {addable.map((face) => (
            <Addable key={face.key} face={inDeck.get(face.key) ?? face} isInDeck={inDeck.has(face.key)} />
          ))}
        </Grid>
      </Stack>
    </Dialog>
  )
}

function Addable({ face, isInDeck }: { face: Face; isInDeck: boolean }) {
  const deck = useEntity('Deck', 'deck')
  const [number, setNumber] = useState(String(face.triumph))
  const isNumbered = !face.triumph || /^\d{1,9}$/.test(number.trim())
  return (
    <Stack as="li" gap={2} style={{ alignContent: 'start' }} aria-label={face.title}>
      <Card card={face} size="fill" />
      {face.triumph && !isInDeck && (
        <TextField label={t('Number')} inputMode="numeric" value={number} onChange={setNumber} />
      )}
      {isInDeck ? (
        <MoveButton on={deck} move="removeCardFromDeck" input={{ cardKey: face.key }} size="sm" variant="quiet">
          {t('Take out')}
        </MoveButton>
      ) : (
        <MoveButton
          on={deck}
          move="addCardToDeck"
          input={{ cardKey: face.key, triumph: face.triumph && Number(number) }}
          refusal={isNumbered ? null : t('Give the Triumph a number, in digits.')}
          size="sm"
        >
          {t('Add')}
        </MoveButton>
      )}
    </Stack>
  )
}
