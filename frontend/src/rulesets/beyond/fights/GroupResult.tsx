import { Swords, X } from 'lucide-react'
import { Button as AriaButton } from 'react-aria-components'

import { t } from '~/i18n'
import { Button } from '~/ui/Button'

import { SmallDie } from '../dice/SmallDie'
import { type Roll, useNameOf } from '../entities'
import { showInTray, singleOut, useIsInTheAir } from '../rolls/spotlight'
import { standingOf } from '../rolls/words'
import styles from './fights.module.css'

function Line({ roll }: { roll: Roll }) {
  const isInTheAir = useIsInTheAir(roll.id)
  return (
    <AriaButton
      className={styles.line}
      data-verdict={isInTheAir ? undefined : roll.rollVerdict}
      onPress={() => singleOut(roll.id)}
    >
      <span className={styles.pair}>
        <bdi>{useNameOf(roll.characterId)}</bdi> <Swords role="img" aria-label={t('attacks')} />{' '}
        <bdi>{roll.attackTarget?.name}</bdi>
      </span>
      <span className={styles.dice}>
        {!isInTheAir && roll.dice.map(({ value }, index) => <SmallDie key={index} value={value} />)}
      </span>
      <span className={styles.verdict}>{isInTheAir ? '…' : standingOf(roll)}</span>
    </AriaButton>
  )
}

/** The attacks that the GM made in one move, a line each. Pressing one shows its whole roll. */
export function GroupResult({ rolls }: { rolls: readonly Roll[] }) {
  const title = t('{count} attacks', { count: rolls.length })
  return (
    <article className={styles.result} aria-label={title}>
      <header>
        <p>{title}</p>
        <Button size="sm" icon={X} label={t('Put the tray away')} onPress={() => showInTray(null)} />
      </header>
      <ul>
        {rolls.map((roll) => (
          <li key={roll.id}>
            <Line roll={roll} />
          </li>
        ))}
      </ul>
    </article>
  )
}
