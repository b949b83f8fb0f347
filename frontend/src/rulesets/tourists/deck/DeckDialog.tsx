import { FileSpreadsheet, Plus, Printer } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { Disclosure } from '~/ui/Disclosure'
import { TextField } from '~/ui/Field'
import { Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { Card } from '../cards/Card'
import { type Face, useFaces } from '../cards/faces'
import { cardName } from '../cards/words'
import { AddCardsDialog } from './AddCardsDialog'
import { CardEditor } from './CardEditor'
import { CutOuts } from './CutOuts'
import { DeckGallery } from './DeckGallery'
import { SpreadsheetsDialog } from './SpreadsheetsDialog'
import { WhatBeatsWhat } from './WhatBeatsWhat'

function matches(face: Face, search: string) {
  const text = [cardName(face), face.title, face.uprightReading, face.reversedReading].join(' ').toLowerCase()
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word))
}

/** The campaign's deck, for everyone to read and for the GM to change. */
export default function DeckDialog({ onClose }: PanelProps) {
  const deck = useEntity('Deck', 'deck')
  const faces = useFaces()
  const [search, setSearch] = useState('')
  const [editing, setEditing] = useState<Face>()
  const [isAdding, setAdding] = useState(false)
  const [isFiling, setFiling] = useState(false)
  const mayEdit = offers(deck, 'rewordCard')
  const found = [...faces.values()].filter((face) => matches(face, search))
  const edited = editing && (faces.get(editing.key) ?? editing)
  return (
    <Dialog
      title={t('This campaign’s deck')}
      size="lg"
      onClose={onClose}
      footer={
        <>
          <Button icon={FileSpreadsheet} onPress={() => setFiling(true)}>
            {t('Spreadsheet')}
          </Button>
          <Button
            icon={Printer}
            refusal={found.length ? undefined : t('No card matches the search, so there is nothing to print.')}
            onPress={() => window.print()}
          >
            {t('Print')}
          </Button>
          <MoveButton on={deck} move="addCardToDeck" variant="primary" icon={Plus} onPress={() => setAdding(true)}>
            {t('Add cards')}
          </MoveButton>
        </>
      }
    >
      <Stack gap={4}>
        <TextField
          type="search"
          label={t('Find a card')}
          value={search}
          onChange={setSearch}
          description={
            mayEdit
              ? t('{count} cards. Press one to give it your own words or picture.', { count: faces.size })
              : t('{count} cards. Press one to read it.', { count: faces.size })
          }
        />
        {!search && (
          <Disclosure title={t('What beats what')}>
            <WhatBeatsWhat />
          </Disclosure>
        )}
        <DeckGallery faces={found} compact>
          {(face) => (
            <>
              <Card card={face} onPress={mayEdit ? () => setEditing(face) : undefined} />
              {face.added && <Badge tone="good">{t('Added')}</Badge>}
              {mayEdit && face.edited && <Badge tone="accent">{t('Changed')}</Badge>}
            </>
          )}
        </DeckGallery>
        {found.length === 0 && <Hint>{t('No card has those words. Try a suit, a figure or part of a title.')}</Hint>}
      </Stack>
      {found.length > 0 && <CutOuts faces={found} />}
      {edited && (
        <CardEditor
          key={edited.key}
          face={edited}
          isRemoved={!faces.has(edited.key)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {isFiling && <SpreadsheetsDialog onClose={() => setFiling(false)} />}
      {isAdding && <AddCardsDialog onClose={() => setAdding(false)} />}
    </Dialog>
  )
}
