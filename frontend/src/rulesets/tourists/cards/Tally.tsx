import type { ReactNode } from 'react'

import type { ReckoningFragment } from '~/api/generated/rulesets/tourists/cards/cards'
import { listOf, t } from '~/i18n'
import { Term } from '~/ui/Term'
import type { Tone } from '~/ui/tone'

import styles from './Tally.module.css'
import { degreeName, figureName } from './words'

interface TallyProps {
  reckoning: ReckoningFragment
  /** For a preview: the reckoning as it stands, so that what would change is shown beside it. */
  before?: ReckoningFragment
}

/** Success, Effect and Cost, each with its reason. */
export function Tally({ reckoning, before }: TallyProps) {
  const { success, effect, cost, runningCost, wipeOut } = reckoning
  const outcome = (won: boolean) => (won ? t('Success') : t('Failure'))
  return (
    <div className={styles.tally} role="status" aria-label={t('The reckoning')}>
      <Tile
        tone={success ? 'good' : 'danger'}
        name={t('Outcome')}
        meaning={t(
          'A success when each of the GM’s cards is beaten by one of the player’s. One card may beat several.',
        )}
        value={outcome(success)}
        was={before && outcome(before.success)}
      >
        {outcomeReason(reckoning)}
      </Tile>
      <Tile
        tone={success ? 'good' : 'neutral'}
        name={t('Effect')}
        meaning={t(
          'How much of the Reach is won: the largest group of one figure, over both sides. Triumphs have no figure.',
        )}
        value={effect}
        was={before?.effect}
        degree={success ? degreeName(effect) : undefined}
      >
        {effectReason(reckoning)}
      </Tile>
      <Tile
        tone={wipeOut ? 'danger' : cost > 0 ? 'warn' : 'neutral'}
        name={t('Cost')}
        meaning={t(
          'How much of the Risk is paid, win or lose: the reversed cards on both sides, less the Attribute. 5 is a Wipe Out.',
        )}
        value={cost}
        was={before?.cost}
        degree={wipeOut ? t('Wipe Out') : cost > 0 ? degreeName(cost) : undefined}
      >
        {t('{reversed} reversed − Attribute {attribute} = {sum}', {
          reversed: reckoning.costKeys.length,
          attribute: reckoning.attribute,
          sum: String(runningCost).replace('-', '−'),
        })}
      </Tile>
    </div>
  )
}

function outcomeReason({ obstacles }: ReckoningFragment) {
  if (obstacles.length === 0) return t('No card to beat')
  const beaten = obstacles.filter((obstacle) => obstacle.beaten).length
  return t('{beaten} of {all} beaten', { beaten, all: obstacles.length })
}

function effectReason({ success, effect, effectGroups }: ReckoningFragment) {
  if (!success) return t('Only on success')
  if (effect === 1) return t('No two of one figure')
  return listOf(
    effectGroups.map(({ figure }) => t('{figure}\u00a0×\u00a0{effect}', { figure: figureName(figure), effect })),
  )
}

interface TileProps {
  tone: Tone
  name: string
  meaning: string
  value: string | number
  was?: string | number
  degree?: string
  children: ReactNode
}

function Tile({ tone, name, meaning, value, was, degree, children }: TileProps) {
  return (
    <div className={styles.tile} data-tone={tone} role="group" aria-label={name}>
      <span className={styles.name}>
        <Term name={name} meaning={meaning} />
      </span>
      <span className={styles.value}>
        <strong>{value}</strong>
        {degree && <span className={styles.degree}>{degree}</span>}
        {was !== undefined && was !== value && <small>{t('was {was}', { was })}</small>}
      </span>
      <span className={styles.reason}>{children}</span>
    </div>
  )
}
