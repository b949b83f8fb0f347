import type { CSSProperties } from 'react'

import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import { useEntities, useEntity } from '~/table/live/hooks'

import { AspectBoard } from './aspects/AspectBoard'
import { Card } from './cards/Card'
import { Standing } from './challenge/Decisions'
import { AttributeInUse, rankOf } from './challenge/Terms'
import { CompelSlip } from './compel/CompelSlip'
import { type Challenge, isOver, oldestFirst, type Pile } from './entities'
import { LastOracle } from './oracle/LastOracle'
import styles from './Television.module.css'

/** The open Challenges side by side, as large as they fit. With none, the Aspects. */
export default function Television() {
  const challenges = [...useEntities('Challenge', (challenge) => !isOver(challenge))].sort(oldestFirst)
  const compels = [...useEntities('Compel', ({ compelState }) => compelState === 'OFFERED')].sort(oldestFirst)
  if (challenges.length + compels.length === 0) {
    return (
      <div className={styles.atRest} data-at-rest>
        <LastOracle />
        <AspectBoard />
      </div>
    )
  }
  return (
    <div className={styles.open} data-fills>
      {challenges.map((challenge) => (
        <LargeChallenge key={challenge.id} challenge={challenge} />
      ))}
      {compels.length > 0 && (
        <div className={styles.compels}>
          {compels.map((compel) => (
            <CompelSlip key={compel.id} compel={compel} />
          ))}
        </div>
      )}
    </div>
  )
}

function LargeChallenge({ challenge }: { challenge: Challenge }) {
  const { gmPiles, playerPiles, reckoning, objective } = challenge
  const character = useEntity('Character', challenge.characterId)
  const against = useEntity('ChallengeGroup', challenge.challengeGroupId ?? undefined)?.against
  const name = character?.name ?? ''
  const beaten = reckoning?.obstacles.flatMap(({ key, beaten }) => (beaten ? key : [])) ?? []
  const row = (piles: readonly Pile[], label: string) => (
    <ul aria-label={label}>
      {piles.map(({ top, drawn }) => (
        <li key={drawn.key} data-beaten={beaten.includes(top.key) || undefined}>
          <Card key={top.key} card={top} size="md" isStatic />
        </li>
      ))}
    </ul>
  )
  const style = { '--across': Math.max(gmPiles.length, playerPiles.length, 2) } as CSSProperties
  return (
    <section
      className={styles.challenge}
      style={style}
      data-theme="dark"
      aria-label={t('Challenge of {name}', { name })}
    >
      <header>
        {character && <CharacterAvatar character={character} />}
        <div>
          <h2 dir="auto">{name}</h2>
          <p dir="auto">{objective || (against && t('Against {name}', { name: against }))}</p>
        </div>
      </header>
      <div className={styles.cards}>
        {row(gmPiles, t('The GM’s cards'))}
        {row(playerPiles, t('The player’s cards'))}
      </div>
      <footer>
        {reckoning ? <Standing reckoning={reckoning} /> : <strong>{t('Agreeing the terms')}</strong>}
        <p>
          <AttributeInUse challenge={challenge} />
          {challenge.challengeRank !== null && ` · ${t('Rank {rank}', { rank: rankOf(challenge) ?? '' })}`}
        </p>
      </footer>
    </section>
  )
}
