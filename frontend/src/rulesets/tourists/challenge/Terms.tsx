import { t } from '~/i18n'

import { SuitLabel } from '../cards/SuitSign'
import type { Challenge } from '../entities'
import { GameTerm } from '../GameTerm'
import styles from './Terms.module.css'

const PLAYERS = ['objective', 'means', 'attribute'] as const
const GMS = ['reach', 'risk', 'rank'] as const

/** The Attribute whose number counts, which is another's if a Specialty lets that one stand in. */
export function AttributeInUse({ challenge }: { challenge: Challenge }) {
  const { attribute, attributeScore, attributeWord, specialty } = challenge
  const standIn = specialty?.agreed ? specialty.standIn : null
  return (
    attribute && (
      <span>
        <SuitLabel suit={standIn ?? attribute} /> {attributeScore} {attributeWord}
      </span>
    )
  )
}

export const rankOf = ({ challengeRank, rankWord }: Challenge) =>
  challengeRank === null ? null : `${challengeRank} ${rankWord}`

/** What one side has stated. */
export function Terms({ challenge, side }: { challenge: Challenge; side: 'player' | 'gm' }) {
  const values = {
    ...challenge,
    attribute: challenge.attribute && <AttributeInUse challenge={challenge} />,
    rank: rankOf(challenge),
  }
  return (
    <dl className={styles.terms}>
      {(side === 'player' ? PLAYERS : GMS).map((term) => (
        <div key={term}>
          <dt>
            <GameTerm of={term} />
          </dt>
          <dd dir="auto" data-unstated={!values[term] || undefined}>
            {values[term] || t('Not stated yet')}
          </dd>
        </div>
      ))}
    </dl>
  )
}

/** The terms in a line or two, once the cards matter more. */
export function Stakes({ challenge }: { challenge: Challenge }) {
  const stated = (['means', 'reach', 'risk'] as const).filter((term) => challenge[term])
  return (
    stated.length > 0 && (
      <p className={styles.stakes}>
        {stated.map((term) => (
          <span key={term}>
            <GameTerm of={term} /> <bdi>{challenge[term]}</bdi>{' '}
          </span>
        ))}
      </p>
    )
  )
}
