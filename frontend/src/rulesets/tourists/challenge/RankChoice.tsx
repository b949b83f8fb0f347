import { OddsByRankDocument } from '~/api/generated/rulesets/tourists/challenge/challenge'
import { t } from '~/i18n'
import { useOption, useTableQuery } from '~/table/live/hooks'
import { Choices } from '~/ui/Choices'
import { Disclosure } from '~/ui/Disclosure'

import { useStandardDeck } from '../cards/faces'
import { OddsTable } from '../cards/Odds'
import { percent } from '../cards/words'
import styles from './RankChoice.module.css'

interface RankChoiceProps {
  rank?: number | null
  /** The Attribute that the PC will use, once it is known. */
  score?: number | null
  onChange: (rank: number) => void
}

/** The ladder, with the PC's chance against each rung. */
export function RankChoice({ rank, score, onChange }: RankChoiceProps) {
  const ladder = useStandardDeck()?.attributeLadder ?? []
  const odds = useTableQuery(OddsByRankDocument, useOption('showOdds') ? {} : null).data?.campaign?.challengeOdds
  const chanceAt = (value: number) =>
    score == null ? undefined : odds?.find((row) => row.rank === value)?.successByAttribute[score]
  return (
    <div className={styles.ranks}>
      <Choices
        label={chanceAt(0) === undefined ? t('Rank') : t('Rank, and the chance of success')}
        value={rank}
        onChange={onChange}
        options={ladder.map(({ value, word }) => {
          const chance = chanceAt(value)
          return { value, label: `${value} ${word}`, description: chance === undefined ? undefined : percent(chance) }
        })}
      />
      {odds && (
        <Disclosure title={t('Odds by Rank and Attribute')}>
          <OddsTable ranks={odds} rank={rank ?? undefined} attribute={score ?? undefined} />
        </Disclosure>
      )}
    </div>
  )
}
