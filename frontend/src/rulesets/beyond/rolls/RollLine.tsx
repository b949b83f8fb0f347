import { Hourglass } from 'lucide-react'
import { Button } from 'react-aria-components'

import { showOnStage } from '~/table/navigation'

import { SmallDie } from '../dice/SmallDie'
import { type Roll, useNameOf } from '../entities'
import styles from './RollLine.module.css'
import { isOpen, singleOut, useIsInTheAir } from './spotlight'
import { standingOf } from './words'

/** A roll that is not in the tray. Pressing it brings it there. */
export function RollLine({ roll, isBrief }: { roll: Roll; isBrief?: boolean }) {
  const name = useNameOf(roll.characterId)
  const isInTheAir = useIsInTheAir(roll.id)
  const die = isInTheAir ? undefined : roll.dice.at(-1)
  return (
    <Button
      className={styles.line}
      data-brief={isBrief || undefined}
      onPress={() => {
        singleOut(roll.id)
        showOnStage(roll.id)
      }}
    >
      {die ? <SmallDie value={die.value} /> : isOpen(roll) && <Hourglass aria-hidden />}
      <bdi className={styles.roller}>{name}</bdi>
      {!isBrief && <bdi className={styles.deed}>{roll.attempt || roll.calledFor}</bdi>}
      <span className={styles.standing}>{isInTheAir ? '…' : standingOf(roll)}</span>
    </Button>
  )
}
