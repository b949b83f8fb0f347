import { useId } from 'react'
import { Button } from 'react-aria-components'

import { t } from '~/i18n'

import type { Trope } from '../entities'
import { GameTerm } from '../terms'
import { byRank, rankName, rerollsInWords } from './ranks'
import styles from './tropes.module.css'

/** One small die for each reroll. */
export function RerollPips({ count }: { count: number }) {
  return (
    <span className={styles.pips} role="img" aria-label={rerollsInWords(count)} title={rerollsInWords(count)}>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} />
      ))}
    </span>
  )
}

/** A character's tropes as a hand of cards. With `onPresent`, pressing one presents it. */
export function TropeCards({ tropes, onPresent }: { tropes: readonly Trope[]; onPresent?: (trope: Trope) => void }) {
  return (
    <ul className={styles.hand} aria-label={t('Tropes')}>
      {byRank(tropes).map((trope) => (
        <li key={trope.id} className={styles.card} data-rank={trope.rank}>
          <span className={styles.rank}>
            <span>
              {trope.rank ? <GameTerm of={trope.rank} /> : t('Unranked')}
              {trope.earned && ` · ${t('earned')}`}
            </span>
            {trope.rank && <RerollPips count={trope.rerolls} />}
          </span>
          <span className={styles.words} dir="auto">
            {onPresent ? (
              <Button
                className={styles.present}
                aria-label={t('Present {trope}', { trope: trope.text })}
                onPress={() => onPresent(trope)}
              >
                {trope.text}
              </Button>
            ) : (
              trope.text
            )}
          </span>
        </li>
      ))}
    </ul>
  )
}

/** The same, a line each. */
export function TropeLines({ tropes }: { tropes: readonly Trope[] }) {
  return (
    <ul className={styles.lines}>
      {byRank(tropes).map((trope) => (
        <li key={trope.id} data-rank={trope.rank}>
          <span>{trope.rank && rankName(trope.rank)}</span>
          <bdi>{trope.text}</bdi>
        </li>
      ))}
    </ul>
  )
}

interface TropeChoiceProps {
  tropes: readonly Trope[]
  /** A trope's id, or nothing for no trope. */
  value: string
  onChange: (tropeId: string) => void
}

export function TropeChoice({ tropes, value, onChange }: TropeChoiceProps) {
  const name = useId()
  const none = { id: '', text: t('No trope'), rank: null, rerolls: 0 }
  return (
    <fieldset className={styles.choice}>
      <legend>{t('Present a trope')}</legend>
      <div className={styles.hand}>
        {[...byRank(tropes), none].map(({ id, text, rank, rerolls }) => (
          <label key={id} className={styles.card} data-rank={rank}>
            <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
            <span className={styles.rank}>
              {rank ? rankName(rank) : rerollsInWords(0)}
              {rank && <RerollPips count={rerolls} />}
            </span>
            <span className={styles.words} dir="auto">
              {text}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}
