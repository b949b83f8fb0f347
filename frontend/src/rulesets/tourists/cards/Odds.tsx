import type { DrawOddsFragment } from '~/api/generated/rulesets/tourists/cards/cards'
import { t } from '~/i18n'
import { Term } from '~/ui/Term'

import styles from './Odds.module.css'
import { percent } from './words'

/** What the next draw may do. Once the player is `winning`, the first figure is the chance of a greater Effect. */
export function NextDrawOdds({ odds, winning }: { odds: DrawOddsFragment; winning: boolean }) {
  const chances = [
    winning
      ? { tone: 'good', chance: odds.raisesEffect, what: t('raises the Effect') }
      : { tone: 'good', chance: odds.wins, what: t('wins') },
    { tone: 'warn', chance: odds.raisesCost, what: t('raises the Cost') },
    { tone: 'danger', chance: odds.endsDrawing, what: t('ends the drawing') },
  ]
  return (
    <div className={styles.odds} role="group" aria-label={t('Odds of the next draw')}>
      <Term
        name={t('The next draw')}
        meaning={t('Exact chances, from the cards whose place you do not know. They give away nobody’s Sleeve.')}
      />
      {chances.map(({ tone, chance, what }) => (
        <span key={tone} className={styles.chance} data-tone={tone}>
          <strong>{percent(chance)}</strong> {what}
        </span>
      ))}
    </div>
  )
}

interface OddsTableProps {
  ranks: readonly { rank: number; successByAttribute: readonly number[] }[]
  /** The Challenge in hand, to mark its cell. */
  rank?: number
  attribute?: number
}

/** The chance of success by Rank and Attribute. */
export function OddsTable({ ranks, rank, attribute }: OddsTableProps) {
  const caption = t('Chance of success in %, drawing until winning or forced to stop, with no Tricks')
  const attributes = ranks[0]?.successByAttribute.map((_, value) => value) ?? []
  return (
    <table className={styles.table}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th rowSpan={2} scope="col">
            {t('Rank')}
          </th>
          <th colSpan={attributes.length} scope="colgroup">
            {t('Attribute')}
          </th>
        </tr>
        <tr>
          {attributes.map((value) => (
            <th key={value} scope="col">
              {value}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranks.map((row) => (
          <tr key={row.rank}>
            <th scope="row">{row.rank}</th>
            {row.successByAttribute.map((chance, value) => (
              <td
                key={value}
                aria-current={row.rank === rank && value === attribute}
                style={{ background: `color-mix(in srgb, var(--good) ${chance ** 2 * 34}%, transparent)` }}
              >
                {Math.round(chance * 100)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
