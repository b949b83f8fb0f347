import { Dices, Megaphone, Star, Swords } from 'lucide-react'

import { isolated, t } from '~/i18n'
import { useEntities, useIsGm } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'

import { useAbleTo } from '../entities'
import { GroupResult } from '../fights/GroupResult'
import { pointsInWords } from '../heroPoints/HeroPoints'
import points from '../heroPoints/heroPoints.module.css'
import { openAttempt, useAttemptMove } from '../rolls/attempt'
import { RollCard } from '../rolls/RollCard'
import { RollLine } from '../rolls/RollLine'
import { hasSecondChance, isOpen, newestFirst, useRollInTray, useRollsTogether } from '../rolls/spotlight'
import styles from './Tray.module.css'

/** The foot of the stage, under the thumb: the roll that the table is watching, and the ways to begin one. */
export function Tray() {
  const roll = useRollInTray()
  const together = useRollsTogether(roll)
  const waiting = newestFirst(
    useEntities('Roll', (other) => other.id !== roll?.id && (isOpen(other) || hasSecondChance(other))),
  )
  // While you are deciding on a roll, the room is that roll's.
  const isBusy = offers(roll, 'keepDie') || offers(roll, 'withdrawRoll')
  return (
    <section className={styles.tray} data-theme="dark" aria-label={t('Dice tray')}>
      {waiting.length > 0 && (
        <div className={styles.waiting} role="group" aria-label={t('Other open rolls')}>
          {waiting.reverse().map((other) => (
            <RollLine key={other.id} roll={other} isBrief />
          ))}
        </div>
      )}
      {together.length > 0 ? <GroupResult rolls={together} /> : roll && <RollCard key={roll.id} roll={roll} />}
      {!isBusy && <Openings />}
    </section>
  )
}

function Openings() {
  const attempt = useAttemptMove()
  const actor = useAbleTo(attempt)[0]?.sheet
  const called = useAbleTo('callForRoll')[0]?.sheet
  const purses = useAbleTo('askForSomething')
  const isGm = useIsGm()
  return (
    <div className={styles.openings}>
      <MoveButton on={called} move="callForRoll" icon={Megaphone} onPress={() => openPanel('call')}>
        {t('Call for a roll')}
      </MoveButton>
      <MoveButton on={actor} move={attempt} icon={Dices} onPress={() => openAttempt()}>
        {isGm ? t('Roll') : t('Attempt')}
      </MoveButton>
      <MoveButton on={actor} move={attempt} icon={Swords} onPress={() => openAttempt({ isAttack: true })}>
        {t('Attack')}
      </MoveButton>
      {purses.map(({ character, sheet }) => (
        <Button
          key={character.id}
          icon={Star}
          className={points.purse}
          aria-label={`${isolated(character.name)}: ${pointsInWords(sheet.heroPoints ?? 0)}`}
          onPress={() => openPanel('purse', character.id)}
        >
          {purses.length > 1 && <bdi className={styles.spare}>{character.name}</bdi>} {sheet.heroPoints}{' '}
          {purses.length === 1 && (
            <span className={styles.spare}>
              {t('{count, plural, one {Hero Point} other {Hero Points}}', { count: sheet.heroPoints ?? 0 })}
            </span>
          )}
        </Button>
      ))}
    </div>
  )
}
