import { Shuffle } from 'lucide-react'

import { t } from '~/i18n'
import { makeMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Select } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { useStandardDeck } from '../cards/faces'
import { SuitLabel, SuitSign } from '../cards/SuitSign'
import { suitMeaning, suitName } from '../cards/words'
import type { TouristSheet } from '../entities'
import styles from './Sheet.module.css'

export function Attributes({ sheet }: { sheet: TouristSheet }) {
  if (sheet.attributeScores.length === 0) return <Hint>{t('Only their player and the GM can read these.')}</Hint>
  return (
    <dl className={styles.attributes}>
      {sheet.attributeScores.map(({ suit, score, word }) => (
        <div key={suit} data-suit={suit} title={suitMeaning(suit)}>
          <dt>
            <SuitSign suit={suit} decorative />
            {suitName(suit)}
          </dt>
          <dd>
            <strong>{score ?? '–'}</strong> {word}
          </dd>
        </div>
      ))}
    </dl>
  )
}

const USUAL_SCORES = [5, 4, 3, 2, 1]

/** Hands out the numbers, by choice or by the deck. */
export function AttributeChoices({ sheet }: { sheet: TouristSheet }) {
  const { characterId, attributeScores } = sheet
  const ladder = useStandardDeck()?.attributeLadder ?? []
  const left = USUAL_SCORES.filter((usual) => !attributeScores.some(({ score }) => score === usual))
  return (
    <Stack gap={3}>
      <Row>
        <MoveButton on={sheet} move="drawAttributes" input={{ characterId }} icon={Shuffle}>
          {t('Let the deck decide')}
        </MoveButton>
        {left.length > 0 && <Hint>{t('Still to hand out: {numbers}', { numbers: left.join(', ') })}</Hint>}
      </Row>
      {attributeScores.map(({ suit, score }) => (
        <div key={suit} className={styles.handOut}>
          <div>
            <strong>
              <SuitLabel suit={suit} />
            </strong>
            <Hint>{suitMeaning(suit)}</Hint>
          </div>
          <Select
            label={suitName(suit)}
            hideLabel
            value={String(score ?? '')}
            onChange={(value) => makeMove('setAttributes', { characterId, [suit.toLowerCase()]: Number(value) })}
            options={[
              { value: '', label: t('Choose'), isDisabled: true },
              ...ladder.map(({ value, word }) => ({ value: String(value), label: `${value} ${word}` })),
            ]}
          />
        </div>
      ))}
    </Stack>
  )
}
