import { Ban, ChevronUp, Layers, Pencil, Undo2 } from 'lucide-react'

import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import { useEntity } from '~/table/live/hooks'
import { offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { Menu } from '~/ui/Menu'

import { Tally } from '../cards/Tally'
import type { Challenge } from '../entities'
import { GameTerm } from '../GameTerm'
import styles from './ChallengeMat.module.css'
import { Decisions } from './Decisions'
import { hasStated, openRevision } from './FrameDialog'
import { QuickAttribute } from './QuickAttribute'
import { Sides } from './Sides'
import { ProposedSpecialty, ProposeSpecialty } from './Specialty'
import { Stakes, Terms } from './Terms'
import { useFollowCards } from './useFollowCards'

/** An open Challenge, on a cloth of its own. */
export function ChallengeMat({ challenge, onFold }: { challenge: Challenge; onFold?: () => void }) {
  const { id, reckoning, objective } = challenge
  const character = useEntity('Character', challenge.characterId)
  const name = character?.name ?? ''
  const mat = useFollowCards(challenge)

  const cancelling = {
    title: t('Cancel this Challenge?'),
    body: t('Each card goes back to where it came from.'),
    action: t('Cancel the Challenge'),
    danger: true,
  }
  return (
    <section
      ref={mat}
      className={styles.mat}
      data-theme="dark"
      data-entity={id}
      aria-label={t('Challenge of {name}', { name })}
    >
      <header className={styles.header}>
        {character && <CharacterAvatar character={character} />}
        <div className={styles.titles}>
          <p>
            <GameTerm of="challenge" /> · <bdi>{name}</bdi>
          </p>
          <h2 dir="auto">{reckoning ? objective || t('An unwritten Objective') : t('Agreeing the terms')}</h2>
        </div>
        {onFold && (
          <Button size="sm" variant="quiet" icon={ChevronUp} label={t('Fold this Challenge')} onPress={onFold} />
        )}
        {offers(challenge, 'cancelChallenge') && (
          <Menu label={t('Actions for the Challenge')}>
            <MoveMenuItem on={challenge} move="voidCard" icon={Undo2} onPress={() => openPanel('voidCard', id)}>
              {t('Void a card')}
            </MoveMenuItem>
            <MoveMenuItem
              on={challenge}
              move="cancelChallenge"
              input={{ challengeId: id }}
              icon={Ban}
              danger
              ask={cancelling}
            >
              {t('Cancel the Challenge')}
            </MoveMenuItem>
          </Menu>
        )}
      </header>
      {reckoning ? (
        <Stakes challenge={challenge} />
      ) : (
        <div className={styles.terms}>
          <Terms challenge={challenge} side="player" />
          <Terms challenge={challenge} side="gm" />
        </div>
      )}
      <Particulars challenge={challenge} />
      <ProposedSpecialty challenge={challenge} />
      {reckoning ? (
        <>
          <Sides challenge={challenge} />
          <div className={styles.tally}>
            <Tally reckoning={reckoning} />
          </div>
          <Decisions challenge={challenge} reckoning={reckoning} />
        </>
      ) : (
        <Framing challenge={challenge} />
      )}
    </section>
  )
}

function Particulars({ challenge }: { challenge: Challenge }) {
  const { forAdvantage } = challenge
  // A group's heading shows the Sleeve that its Challenges share.
  const hasOwnSleeve = challenge.gmSleeveSize > 0 && !challenge.challengeGroupId
  if (!forAdvantage && !hasOwnSleeve) return null
  return (
    <div className={styles.particulars}>
      {forAdvantage && (
        <Badge tone="good">
          <GameTerm of="advantage">{t('For an Advantage')}</GameTerm>
        </Badge>
      )}
      {hasOwnSleeve && <GmSleeveBadge challenge={challenge} isDealt={!!challenge.reckoning} />}
    </div>
  )
}

export function GmSleeveBadge({ challenge, isDealt }: { challenge: Challenge; isDealt: boolean }) {
  const { gmSleeveSize: size, gmSleeveCount: left } = challenge
  return (
    <Badge tone="warn">
      <GameTerm of="gmSleeve">
        {isDealt
          ? t('GM’s Sleeve: {left} of {size} left', { left, size })
          : t('GM’s Sleeve: {size, plural, one {# card} other {# cards}}', { size })}
      </GameTerm>
    </Badge>
  )
}

function Framing({ challenge }: { challenge: Challenge }) {
  const isStated = hasStated(challenge)
  return (
    <div className={styles.buttons}>
      {!isStated && !offers(challenge, 'dealChallenge') && challenge.challengeGroupId && (
        <QuickAttribute challenge={challenge} />
      )}
      <ProposeSpecialty challenge={challenge} />
      <MoveButton
        on={challenge}
        move="reviseChallenge"
        icon={Pencil}
        variant={isStated ? 'secondary' : 'primary'}
        onPress={() => openRevision(challenge)}
      >
        {isStated ? t('Revise') : t('State your terms')}
      </MoveButton>
      <MoveButton
        on={challenge}
        move="dealChallenge"
        input={{ challengeId: challenge.id, revision: challenge.revision }}
        icon={Layers}
        variant={refusalOf(challenge, 'dealChallenge') ? 'secondary' : 'primary'}
      >
        {t('Deal')}
      </MoveButton>
    </div>
  )
}
