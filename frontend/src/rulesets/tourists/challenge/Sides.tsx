import type { ReactNode } from 'react'

import { rich, t } from '~/i18n'

import { Card } from '../cards/Card'
import { CardNotes } from '../cards/ReckoningBoard'
import type { Challenge, Pile } from '../entities'
import { GameTerm } from '../GameTerm'
import { useCoverPicking } from '../hand/picking'
import { PileHistory } from './PileHistory'
import styles from './Sides.module.css'
import { AttributeInUse, rankOf } from './Terms'

/** The GM's row over the player's, with what each card does to the reckoning. */
export function Sides({ challenge, isCompact }: { challenge: Challenge; isCompact?: boolean }) {
  const { gmPiles, playerPiles, excuseSetAside } = challenge
  return (
    <div className={styles.sides} data-step="target" data-compact={isCompact || undefined}>
      <Side
        challenge={challenge}
        isCompact={isCompact}
        piles={gmPiles}
        label={t('The GM’s cards')}
        hasExcuse={excuseSetAside === 'GM'}
        empty={t('Nothing to beat')}
      >
        <GameTerm of="rank" />
        <span>{rankOf(challenge)}</span>
      </Side>
      <Side
        challenge={challenge}
        isCompact={isCompact}
        piles={playerPiles}
        label={t('The player’s cards')}
        hasExcuse={excuseSetAside === 'PLAYER'}
        empty={t('No card drawn')}
      >
        <GameTerm of="attribute" />
        <AttributeInUse challenge={challenge} />
      </Side>
    </div>
  )
}

interface SideProps {
  challenge: Challenge
  piles: readonly Pile[]
  label: string
  empty: string
  hasExcuse: boolean
  isCompact?: boolean
  children: ReactNode
}

function Side({ challenge, piles, label, empty, hasExcuse, isCompact, children }: SideProps) {
  const picking = useCoverPicking(challenge)
  return (
    <div role="group" aria-label={label} className={styles.side}>
      {!isCompact && <div className={styles.label}>{children}</div>}
      <ul className={styles.places}>
        {piles.map((pile) => {
          const { onPick, refusal, isPicked, drop } = picking(pile.top)
          const isOpen = (onPick && !refusal) || undefined
          const isBeaten = challenge.reckoning?.obstacles.some(({ key, beaten }) => beaten && key === pile.top.key)
          return (
            <li key={pile.drawn.key} {...drop} data-beaten={isBeaten || undefined}>
              <div
                key={pile.top.key}
                className={styles.pile}
                data-covered={pile.covers.length > 0 || undefined}
                data-choices={isOpen}
              >
                <Card
                  card={pile.top}
                  size={isCompact ? 'xs' : 'sm'}
                  onPress={onPick}
                  refusal={refusal}
                  isSelected={isPicked}
                />
              </div>
              {pile.covers.length > 0 && <PileHistory pile={pile} />}
              {challenge.reckoning && !isCompact && (
                <CardNotes cardKey={pile.top.key} reckoning={challenge.reckoning} />
              )}
            </li>
          )
        })}
        {piles.length === 0 && !hasExcuse && <li className={styles.empty}>{empty}</li>}
        {hasExcuse && (
          <li className={styles.aside}>
            <Card card={{ key: 'excuse' }} size="xs" />
            <span>{rich('The {excuse} is set aside', { excuse: <GameTerm key="term" of="excuse" /> })}</span>
          </li>
        )}
      </ul>
    </div>
  )
}
