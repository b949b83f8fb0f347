import { useEffect } from 'react'

import { useEntities } from '~/table/live/hooks'

import { RollCard } from '../rolls/RollCard'
import { isOpen, newestFirst, useRollInTray, watchRolls } from '../rolls/spotlight'
import styles from './Television.module.css'

const MOST_SHOWN = 2

/** The open rolls and the latest one, each with its die as it lands. */
export default function Television() {
  useEffect(watchRolls, [])
  const latest = useRollInTray()
  const rolls = newestFirst(useEntities('Roll', (roll) => isOpen(roll) || roll.id === latest?.id))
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
