import { useEntities, useMyCharacters } from '~/table/live/hooks'

import { AspectBoard } from './aspects/AspectBoard'
import { Aftermath } from './challenge/Aftermath'
import { OpenChallenges } from './challenge/OpenChallenges'
import { CompelSlip } from './compel/CompelSlip'
import { type Challenge, isOver, oldestFirst } from './entities'
import { LastOracle } from './oracle/LastOracle'
import { LastSpread } from './oracle/LastSpread'
import { Suggestions } from './sheet/Suggestions'
import styles from './Stage.module.css'

/** What is in play, with the Aspects beside it. With nothing in play, the Aspects take the whole table. */
export function Stage() {
  const mine = useMyCharacters()
  const isMine = ({ characterId }: Challenge) => Number(mine.some(({ id }) => id === characterId))
  const challenges = [...useEntities('Challenge', ({ leftBehind }) => !leftBehind)].sort(
    (a, b) => isMine(b) - isMine(a) || oldestFirst(a, b),
  )
  const compels = [...useEntities('Compel')].sort(oldestFirst)
  const slips = (state: string) =>
    compels
      .filter(({ compelState }) => compelState === state)
      .map((compel) => <CompelSlip key={compel.id} compel={compel} />)
  return (
    <div className={styles.stage}>
      <div className={styles.play}>
        {slips('OFFERED')}
        <OpenChallenges challenges={challenges} />
        {challenges.filter(isOver).map((challenge) => (
          <Aftermath key={challenge.id} challenge={challenge} />
        ))}
        <LastSpread />
        <LastOracle />
        {slips('ACCEPTED').reverse()}
        <Suggestions />
      </div>
      <div className={styles.aspects}>
        <AspectBoard />
      </div>
    </div>
  )
}
