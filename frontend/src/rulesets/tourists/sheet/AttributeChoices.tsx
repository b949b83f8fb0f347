import { Shuffle } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { makeMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { usePendingInputs } from '~/table/moves/pending'
import { Choices } from '~/ui/Choices'
import { Row, Stack } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { SuitLabel } from '../cards/SuitSign'
import { type Suit, suitMeaning, suitName } from '../cards/words'
import type { TouristSheet } from '../entities'
import styles from './Sheet.module.css'

const USUAL_SCORES = [1, 2, 3, 4, 5]
const ALL_SCORES = [0, ...USUAL_SCORES, 6, 7, 8, 9]

const fieldOf = (suit: Suit) => suit.toLowerCase() as Lowercase<Suit>

/** Hands out the numbers, by choice or by the deck. */
export function AttributeChoices({ sheet }: { sheet: TouristSheet }) {
  const { characterId, attributeScores } = sheet
  const given = attributeScores.flatMap(({ score }) => score ?? [])
  const left = USUAL_SCORES.filter((usual) => !given.includes(usual))
  const isUsual = given.length + left.length === USUAL_SCORES.length
  const [wantsFree, setFree] = useState(false)
  if (!isUsual && !wantsFree) setFree(true)
  const isFree = wantsFree || !isUsual

  const pending = usePendingInputs('setAttributes', { characterId })
  const onItsWay = (suit: Suit) => pending.flatMap((input) => input[fieldOf(suit)] ?? [])[0]
  const handOut = (suit: Suit, score: number) =>
    makeMove('setAttributes', { characterId, [fieldOf(suit)]: score, exchange: !isFree })

  return (
    <Stack gap={3}>
      <Row>
        <MoveButton on={sheet} move="drawAttributes" input={{ characterId }} icon={Shuffle}>
          {t('Let the deck decide')}
        </MoveButton>
        {left.length > 0 && <Hint>{t('Still to hand out: {numbers}', { numbers: left.join(', ') })}</Hint>}
      </Row>
      {attributeScores.map(({ suit, score, word }) => (
        <div key={suit} className={styles.handOut}>
          <div>
            <strong>
              <SuitLabel suit={suit} />
            </strong>
            {word && ` · ${word}`}
            <Hint>{suitMeaning(suit)}</Hint>
          </div>
          <Choices
            label={suitName(suit)}
            hideLabel
            value={onItsWay(suit) ?? score}
            isPending={onItsWay(suit) !== undefined}
            onChange={(chosen) => handOut(suit, chosen)}
            options={(isFree ? ALL_SCORES : USUAL_SCORES).map((value) => ({ value, label: value }))}
          />
        </div>
      ))}
      <Switch
        label={t('Any numbers, from 0 to 9')}
        value={isFree}
        onChange={setFree}
        refusal={isUsual ? null : t('First hand out 1 to 5, each once, or let the deck decide.')}
      />
    </Stack>
  )
}
