import { ChevronDown, Gavel, Layers } from 'lucide-react'

import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import { useEntity } from '~/table/live/hooks'
import { refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Button } from '~/ui/Button'

import type { Challenge } from '../entities'
import styles from './ChallengeRow.module.css'
import { Standing } from './Decisions'
import { Sides } from './Sides'
import { AttributeInUse, rankOf } from './Terms'

/** One of several open Challenges: who is winning, its cards, and the GM's next press. */
export function ChallengeRow({ challenge, onUnfold }: { challenge: Challenge; onUnfold: () => void }) {
  const { id: challengeId, revision, reckoning, objective } = challenge
  const character = useEntity('Character', challenge.characterId)
  const name = character?.name ?? ''
  const step = { on: challenge, input: { challengeId, revision }, size: 'sm', variant: 'primary' } as const
  return (
    <section
      className={styles.row}
      data-row
      data-theme="dark"
      data-entity={challengeId}
      aria-label={t('Challenge of {name}', { name })}
    >
      <header>
        {character && <CharacterAvatar character={character} size="sm" />}
        <h3 dir="auto">
          <bdi>{name}</bdi> {objective && <small>{objective}</small>}
        </h3>
        {reckoning ? (
          <Standing reckoning={reckoning} />
        ) : (
          <p>
            {challenge.attribute ? <AttributeInUse challenge={challenge} /> : t('Choosing an Attribute')}
            {challenge.challengeRank !== null && ` · ${t('Rank {rank}', { rank: rankOf(challenge) ?? '' })}`}
          </p>
        )}
        {!challenge.challengeGroupId && !refusalOf(challenge, 'dealChallenge') && (
          <MoveButton {...step} move="dealChallenge" icon={Layers}>
            {t('Deal')}
          </MoveButton>
        )}
        {!refusalOf(challenge, 'settleChallenge') && (
          <MoveButton {...step} move="settleChallenge" icon={Gavel}>
            {t('Settle')}
          </MoveButton>
        )}
        <Button
          size="sm"
          variant="quiet"
          icon={ChevronDown}
          label={t('Open the Challenge of {name}', { name })}
          onPress={onUnfold}
        />
      </header>
      {reckoning && (
        <div className={styles.cards}>
          <Sides challenge={challenge} isCompact />
          {challenge.challengeState === 'STOPPED' && <p>{t('The drawing has stopped. Any last Tricks?')}</p>}
        </div>
      )}
    </section>
  )
}
