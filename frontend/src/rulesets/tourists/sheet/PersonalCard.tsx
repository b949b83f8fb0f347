import { Shuffle } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { makeMove, offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { usePendingInputs } from '~/table/moves/pending'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { Grid, Row, Stack } from '~/ui/Layout'

import { Card } from '../cards/Card'
import { CardBack } from '../cards/CardArt'
import { useFaces } from '../cards/faces'
import type { TouristSheet } from '../entities'
import { GameTerm } from '../GameTerm'

export function PersonalCard({ sheet }: { sheet: TouristSheet }) {
  const { characterId, personalCard } = sheet
  const faces = useFaces()
  const [isChoosing, setChoosing] = useState(false)
  const [picked] = usePendingInputs('choosePersonalCard', { characterId })
  if (!personalCard && !offers(sheet, 'choosePersonalCard')) return null

  async function pick(cardKey: string) {
    if ((await makeMove('choosePersonalCard', { characterId, cardKey })).ok) setChoosing(false)
  }
  return (
    <Stack gap={2} align="center" role="group" aria-label={t('Personal card')}>
      <GameTerm of="personalCard" />
      {personalCard ? <Card card={personalCard} /> : <CardBack />}
      <Row gap={1} justify="center">
        <MoveButton
          on={sheet}
          move="choosePersonalCard"
          size="sm"
          variant={personalCard ? 'quiet' : 'secondary'}
          isPending={!!picked?.cardKey}
          onPress={() => setChoosing(true)}
        >
          {t('Choose')}
        </MoveButton>
        {!personalCard && (
          <MoveButton on={sheet} move="choosePersonalCard" input={{ characterId }} size="sm" icon={Shuffle}>
            {t('Draw one')}
          </MoveButton>
        )}
      </Row>
      {isChoosing && (
        <Dialog
          size="lg"
          title={t('Choose your personal card')}
          onClose={() => setChoosing(false)}
          footer={<Button onPress={() => setChoosing(false)}>{t('Not now')}</Button>}
        >
          <Grid min="6.25rem" gap={2}>
            {[...faces.keys()].map((key) => (
              <Card
                key={key}
                card={{ key }}
                isSelected={key === (picked?.cardKey ?? personalCard?.key)}
                onPress={() => pick(key)}
              />
            ))}
          </Grid>
        </Dialog>
      )}
    </Stack>
  )
}
