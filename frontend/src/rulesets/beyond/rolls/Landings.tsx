import { useEffect } from 'react'

import type { LogEntry, LogPart } from '~/table/live/entities'
import { useEntities } from '~/table/live/hooks'
import { useNavigation } from '~/table/navigation'
import { useIsNarrow } from '~/ui/media'

import { D20 } from '../dice/D20'
import { SmallDie } from '../dice/SmallDie'
import { type Roll, useNameOf } from '../entities'
import styles from './rolls.module.css'
import { useIsInTheAir, useRollInTray, useRollsTogether, useSpotlight, watchRolls } from './spotlight'
import { hintInWords, standingOf } from './words'

/** A die lands over everything for whoever is not looking at it in the tray. The log announces it. */
export function Landings() {
  useEffect(watchRolls, [])
  const justThrown = useSpotlight((spotlight) => spotlight.justThrown)
  const inTray = useRollInTray()
  const inTrayIds = [inTray, ...useRollsTogether(inTray)].map((roll) => roll?.id)
  const isNarrow = useIsNarrow()
  const isTrayInSight = useNavigation(({ pane, panel }) => !panel && (!isNarrow || pane === 'stage'))
  const rolls = useEntities('Roll', ({ id }) => justThrown.includes(id) && !(isTrayInSight && inTrayIds.includes(id)))
  return (
    <div className={styles.landings} aria-hidden>
      {rolls.slice(-3).map((roll) => (
        <Landing key={roll.id} roll={roll} />
      ))}
    </div>
  )
}

function Landing({ roll }: { roll: Roll }) {
  const isInTheAir = useIsInTheAir(roll.id)
  const die = roll.dice.at(-1)
  return (
    <div
      className={styles.landing}
      data-theme="dark"
      data-landing
      data-verdict={isInTheAir ? undefined : roll.rollVerdict}
    >
      <D20 key={roll.dice.length} value={die?.value} isTumbling={isInTheAir} />
      <div>
        <p className={styles.who}>
          <bdi>{useNameOf(roll.characterId)}</bdi>
        </p>
        <p className={styles.verdict}>
          {isInTheAir ? '…' : (!roll.rollVerdict && hintInWords(die?.hint)) || standingOf(roll)}
        </p>
      </div>
    </div>
  )
}

export function DieInLog({ part, entry }: { part: LogPart; entry: LogEntry }) {
  return (
    <span className={useIsInTheAir(entry.id) ? styles.untold : undefined}>
      <SmallDie value={Number(part.code)} />
    </span>
  )
}
