import { EyeOff, Swords, X } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useRef } from 'react'

import { rich, t } from '~/i18n'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'

import { D20 } from '../dice/D20'
import { SmallDie } from '../dice/SmallDie'
import { type Roll, useNameOf } from '../entities'
import { GameTerm } from '../terms'
import { rankName } from '../tropes/ranks'
import { RerollPips } from '../tropes/TropeCards'
import { RollActions, RollMenu } from './RollActions'
import styles from './rolls.module.css'
import { showInTray, useIsInTheAir } from './spotlight'
import { bruiseInWords, hintInWords, standingOf } from './words'

/** A roll as the whole table watches it, with the moves that are this seat's to make. */
export function RollCard({ roll }: { roll: Roll }) {
  const name = useNameOf(roll.characterId)
  const me = useMySeat()
  const isInTheAir = useIsInTheAir(roll.id)
  const isMine =
    useEntities('Wait', (wait) => wait.waitSubjectId === roll.id && wait.waitsForSeatId === me.id).length > 0
  const card = useRef<HTMLElement>(null)
  const focused = useRef<Element>(null)
  // Each press replaces the buttons, and the keyboard must not be dropped back at the top of the page.
  useLayoutEffect(() => {
    if (focused.current && !focused.current.isConnected && document.activeElement === document.body)
      card.current?.focus({ preventScroll: true })
  })

  return (
    <article
      ref={card}
      tabIndex={-1}
      className={styles.roll}
      aria-label={t('The roll of {name}', { name })}
      data-entity={roll.id}
      data-state={roll.rollState}
      data-verdict={isInTheAir ? undefined : roll.rollVerdict}
      data-watched={!isMine || undefined}
      data-in-the-air={isInTheAir || undefined}
      onFocus={(event) => (focused.current = event.target)}
    >
      <div className={styles.die}>
        <D20 key={roll.dice.length} value={roll.dice.at(-1)?.value} isTumbling={isInTheAir} />
        {roll.dice.length > 1 && (
          <span className={styles.earlier} role="group" aria-label={t('Earlier throws')}>
            {roll.dice.slice(0, -1).map(({ value, struckOut }, index) => (
              <SmallDie key={index} value={value} isStruck={struckOut} />
            ))}
          </span>
        )}
      </div>
      <div className={styles.story}>
        <div className={styles.tools}>
          <RollMenu roll={roll} />
          <Button size="sm" icon={X} label={t('Put the tray away')} onPress={() => showInTray(null)} />
        </div>
        <p className={styles.who}>
          {roll.attackTarget ? (
            rich('<bdi>{name}</bdi> {swords} <bdi>{target}</bdi>', {
              name,
              swords: <Swords role="img" aria-label={t('attacks')} />,
              target: roll.attackTarget.name,
            })
          ) : (
            <bdi>{name}</bdi>
          )}
        </p>
        <p className={styles.attempt} dir="auto">
          {roll.attempt || roll.calledFor}
        </p>
        {roll.rollState !== 'CALLED' && <PresentedTrope roll={roll} />}
        {roll.rollState === 'PRESENTED' && roll.argument && (
          <p className={styles.aside} dir="auto">
            {roll.argument}
          </p>
        )}
        {roll.gmLine && (
          <p className={styles.aside}>{rich('The GM: <i><bdi>{line}</bdi></i>', { line: roll.gmLine })}</p>
        )}
        <Needs roll={roll} />
      </div>
      <div className={styles.outcome}>
        <Outcome roll={roll} />
        <RollActions roll={roll} />
      </div>
    </article>
  )
}

export function PresentedTrope({ roll }: { roll: Roll }) {
  if (!roll.tropeRank)
    return (
      <p className={styles.trope}>
        <span className={styles.aside}>{t('No trope, so no rerolls')}</span>
      </p>
    )
  const Words = roll.tropeDenied ? 's' : 'span'
  return (
    <p className={styles.trope}>
      <span className={styles.rank}>
        <GameTerm of={roll.tropeRank}>{rankName(roll.tropeRank)}</GameTerm>
      </span>{' '}
      <Words dir="auto">{roll.tropeText}</Words>
      {roll.tropeDenied && <span className={styles.aside}> {t('does not fit, so no rerolls')}</span>}
    </p>
  )
}

function Needs({ roll }: { roll: Roll }) {
  const { targetNumber, impossible, numberHidden, rerollsLeft } = roll
  if (targetNumber === null && !numberHidden) return null
  const term = (words: ReactNode[]) => <GameTerm of="targetNumber">{words}</GameTerm>
  return (
    <Row gap={3} className={styles.needs}>
      <span>
        {targetNumber === null
          ? rich('<term>Needs</term> a hidden number', { term })
          : impossible
            ? rich('Impossible: <term>needs</term> a <b>20</b>', { term })
            : rich('<term>Needs</term> <b>{targetNumber}</b>', { term, targetNumber })}
      </span>
      {roll.rollState === 'DECIDING' && (
        <span className={styles.left}>
          <span aria-hidden>
            <RerollPips count={rerollsLeft} />
          </span>{' '}
          <GameTerm of="reroll">
            {t('{count, plural, one {# reroll} other {# rerolls}} left', { count: rerollsLeft })}
          </GameTerm>
        </span>
      )}
      {roll.privateRoll && (
        <Badge tone="secret" icon={EyeOff}>
          {t('Private')}
        </Badge>
      )}
      {numberHidden && targetNumber !== null && (
        <Badge tone="secret" icon={EyeOff}>
          {t('Number hidden')}
        </Badge>
      )}
    </Row>
  )
}

function Outcome({ roll }: { roll: Roll }) {
  const { rollVerdict } = roll
  const standing = standingOf(roll)
  const hint = roll.rollState === 'DECIDING' && hintInWords(roll.dice.at(-1)?.hint)
  // The large buttons speak for themselves.
  if (!hint && (offers(roll, 'keepDie') || offers(roll, 'throwDie') || offers(roll, 'answerRollCall'))) return null
  if (roll.rollState === 'PRESENTED' && offers(roll, 'agreeToRoll')) return null
  const critical =
    rollVerdict === 'CRITICAL_FAILURE' ? 'one' : rollVerdict === 'CRITICAL_SUCCESS' ? 'twenty' : undefined
  const detail =
    rollVerdict === 'CRITICAL_FAILURE'
      ? t('A 1 must be taken.')
      : roll.rollState === 'NO_ROLL_NEEDED'
        ? t('It simply happens.')
        : bruiseInWords(roll)
  return (
    <div>
      <p className={styles.verdict}>{hint || (critical ? <GameTerm of={critical}>{standing}</GameTerm> : standing)}</p>
      {detail && <p className={styles.detail}>{detail}</p>}
    </div>
  )
}
