import { useEffect } from 'react'

import { useEntities } from '~/table/live/hooks'

import { RollCard } from '../rolls/RollCard'
import { isOpen, newestFirst, useSpotlight, watchRolls } from '../rolls/spotlight'
import styles from './Television.module.css'

const MOST_SHOWN = 2

/** Each die as it lands, and each roll until it is settled. */
export default function Television() {
  useEffect(watchRolls, [])
  const justThrown = useSpotlight((spotlight) => spotlight.justThrown)
  const rolls = newestFirst(useEntities('Roll', (roll) => isOpen(roll) || justThrown.includes(roll.id)))
  return (
    <div className={styles.rolls} data-theme="dark">
      {rolls
        .slice(0, MOST_SHOWN)
        .reverse()
        .map((roll) => (
          <div key={roll.id}>
            <RollCard roll={roll} />
          </div>
        ))}
    </div>
  )
}
