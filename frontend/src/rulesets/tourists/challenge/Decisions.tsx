import { Flag, Gavel, Hand, Layers } from 'lucide-react'

import { t } from '~/i18n'
import { makeMove, offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { usePendingInputs } from '~/table/moves/pending'
import { Choices } from '~/ui/Choices'

import { NextDrawOdds } from '../cards/Odds'
import { figureName } from '../cards/words'
import type { Challenge } from '../entities'
import styles from './ChallengeMat.module.css'

/** How the Challenge would come out if it were settled now. */
export function Standing({ reckoning }: { reckoning: NonNullable<Challenge['reckoning']> }) {
  const { success, effect, cost } = reckoning
  const left = reckoning.obstacles.filter(({ beaten }) => !beaten).length
  return (
    <strong data-tone={success ? 'good' : 'danger'}>
      {success
        ? t('Winning: Effect {effect}, Cost {cost}', { effect, cost })
        : t('{left} still to beat, Cost {cost}', { left, cost })}
    </strong>
  )
}

/** What the player and the GM can decide while the cards are down, with what they need to know for it. */
export function Decisions({
  challenge,
  reckoning,
}: {
  challenge: Challenge
  reckoning: NonNullable<Challenge['reckoning']>
}) {
  const { id: challengeId, revision, drawOdds } = challenge
  const isStopped = challenge.challengeState === 'STOPPED'
  const [picked] = usePendingInputs('pickAdvantageGroup', { challengeId })
  const conceding = {
    title: t('Concede?'),
    body: t('You fail at no Cost, and take one card for your Sleeve.'),
    action: t('Concede'),
  }
  return (
    <>
      {offers(challenge, 'pickAdvantageGroup') && (
        <Choices
          label={t('Which cards does the Advantage keep?')}
          value={picked?.figure ?? challenge.advantageFigure}
          isPending={!!picked}
          onChange={(figure) => makeMove('pickAdvantageGroup', { challengeId, figure })}
          options={reckoning.effectGroups.map(({ figure }) => ({ value: figure, label: figureName(figure) }))}
        />
      )}
      {drawOdds && (
        <div className={styles.odds}>
          <NextDrawOdds odds={drawOdds} winning={reckoning.success} />
        </div>
      )}
      <div className={styles.decisions}>
        <div className={styles.advice}>
          <Standing reckoning={reckoning} />
          {isStopped && (
            <p>
              {reckoning.wipeOut
                ? t('A Wipe Out stopped the drawing. Any last Tricks?')
                : t('The drawing has stopped. Any last Tricks?')}
            </p>
          )}
        </div>
        <div className={styles.buttons}>
          <MoveButton on={challenge} move="concedeChallenge" input={{ challengeId }} icon={Flag} ask={conceding}>
            {t('Concede')}
          </MoveButton>
          <MoveButton
            on={challenge}
            move="stopDrawing"
            input={{ challengeId, revision }}
            icon={Hand}
            variant={reckoning.success ? 'primary' : 'secondary'}
          >
            {t('Stop')}
          </MoveButton>
          <MoveButton
            on={challenge}
            move="drawCard"
            input={{ challengeId, revision }}
            icon={Layers}
            variant={reckoning.success || isStopped ? 'secondary' : 'primary'}
          >
            {t('Draw')}
          </MoveButton>
          <MoveButton
            on={challenge}
            move="settleChallenge"
            input={{ challengeId, revision }}
            icon={Gavel}
            variant={refusalOf(challenge, 'settleChallenge') ? 'secondary' : 'primary'}
          >
            {t('Settle')}
          </MoveButton>
        </div>
      </div>
    </>
  )
}
