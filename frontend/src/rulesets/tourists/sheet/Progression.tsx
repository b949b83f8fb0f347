import { ArrowLeftRight, LockOpen, Plus } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { makeMove, offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { usePendingInputs } from '~/table/moves/pending'
import { MultipleChoices } from '~/ui/Choices'
import { Row, Section } from '~/ui/Layout'
import { Stepper } from '~/ui/Stepper'
import { Hint } from '~/ui/Text'

import { SuitLabel } from '../cards/SuitSign'
import { type Suit, SUITS } from '../cards/words'
import type { TouristSheet } from '../entities'
import { SuggestionWriter } from './Suggestions'

function ChangesLeft({ sheet }: { sheet: TouristSheet }) {
  return (
    <Hint>
      {t(
        'Between two sessions a player may swap two Attributes, and reword one Aspect from its menu. Just now: {swaps, plural, =0 {no swap} one {# swap} other {# swaps}} and {rewordings, plural, =0 {no rewording} one {# rewording} other {# rewordings}}.',
        { swaps: sheet.swapsLeft, rewordings: sheet.rewordingsLeft },
      )}
    </Hint>
  )
}

/** How a player changes their finished sheet. */
export function Progression({ sheet }: { sheet: TouristSheet }) {
  const [picked, setPicked] = useState<Suit[]>([])
  const [first, second] = picked
  if (!offers(sheet, 'swapAttributes')) return null
  return (
    <Section title={t('Progression')}>
      <ChangesLeft sheet={sheet} />
      {!refusalOf(sheet, 'swapAttributes') && (
        <Row align="end">
          <MultipleChoices
            label={t('Two Attributes to swap')}
            value={picked}
            onChange={(suits) => setPicked(suits.slice(-2))}
            options={SUITS.map((suit) => ({ value: suit, label: <SuitLabel suit={suit} /> }))}
          />
          {first && second && (
            <MoveButton
              on={sheet}
              move="swapAttributes"
              input={{ characterId: sheet.characterId, first, second }}
              variant="primary"
              icon={ArrowLeftRight}
              onDone={() => setPicked([])}
            >
              {t('Swap')}
            </MoveButton>
          )}
        </Row>
      )}
      <Hint>{t('Sleeve size: {size}. Only the GM can raise it.', { size: sheet.sleeveSize })}</Hint>
    </Section>
  )
}

/** What the GM may grant a PC. */
export function GmControls({ sheet }: { sheet: TouristSheet }) {
  const { characterId } = sheet
  const [pending] = usePendingInputs('setSleeveSize', { characterId })
  if (!offers(sheet, 'setSleeveSize')) return null
  return (
    <Section title={t('For the GM')}>
      <Stepper
        label={t('Sleeve size')}
        min={3}
        max={12}
        value={pending?.size ?? sheet.sleeveSize}
        onChange={(size) => makeMove('setSleeveSize', { characterId, size })}
      />
      <ChangesLeft sheet={sheet} />
      <Row>
        <MoveButton on={sheet} move="allowProgression" input={{ characterId, swaps: 1 }} size="sm" icon={Plus}>
          {t('Allow a swap')}
        </MoveButton>
        <MoveButton on={sheet} move="allowProgression" input={{ characterId, rewordings: 1 }} size="sm" icon={Plus}>
          {t('Allow a rewording')}
        </MoveButton>
        <MoveButton on={sheet} move="reopenTouristSheet" input={{ characterId }} size="sm" icon={LockOpen}>
          {t('Reopen the sheet')}
        </MoveButton>
      </Row>
      <SuggestionWriter characterId={characterId} />
    </Section>
  )
}
