import { Ban, Layers } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { Menu } from '~/ui/Menu'

import { type Challenge, type ChallengeGroup, isOver } from '../entities'
import { ChallengeMat, GmSleeveBadge } from './ChallengeMat'
import { ChallengeRow } from './ChallengeRow'
import styles from './OpenChallenges.module.css'

/** Whether it needs more of this viewer than a row has room for: their own play, or the GM's part of the terms. */
const needsRoom = (challenge: Challenge) =>
  offers(challenge, 'cancelChallenge')
    ? offers(challenge, 'dealChallenge') && (challenge.challengeRank === null || challenge.specialty?.agreed === false)
    : offers(challenge, 'drawCard') || offers(challenge, 'reviseChallenge')

/** One Challenge is shown whole. Of several, those that do not need this viewer are rows, so that all are in view. */
export function OpenChallenges({ challenges }: { challenges: Challenge[] }) {
  const groups = useEntities('ChallengeGroup')
  const [unfolded, setUnfolded] = useState<string>()
  const open = challenges.filter((challenge) => !isOver(challenge))

  function show(challenge: Challenge) {
    const { id } = challenge
    const isWhole = open.length === 1 || needsRoom(challenge)
    if (!isWhole && unfolded !== id)
      return <ChallengeRow key={id} challenge={challenge} onUnfold={() => setUnfolded(id)} />
    return <ChallengeMat key={id} challenge={challenge} onFold={isWhole ? undefined : () => setUnfolded(undefined)} />
  }

  return open.map((challenge) => {
    const group = groups.find(({ id }) => id === challenge.challengeGroupId)
    if (!group) return show(challenge)
    const members = challenges.filter(({ challengeGroupId }) => challengeGroupId === group.id)
    const stillOpen = members.filter((member) => !isOver(member))
    return (
      stillOpen[0] === challenge && (
        <Group key={group.id} group={group} members={members} first={challenge}>
          {stillOpen.map(show)}
        </Group>
      )
    )
  })
}

interface GroupProps {
  group: ChallengeGroup
  members: Challenge[]
  first: Challenge
  children: ReactNode
}

function Group({ group, members, first, children }: GroupProps) {
  const { id: challengeGroupId, against, revision } = group
  const framing = members.filter(({ challengeState }) => challengeState === 'FRAMING')
  const ready = framing.filter((member) => !refusalOf(member, 'dealChallenge')).length
  const winning = members.filter(({ reckoning }) => reckoning?.success).length
  const isDealt = framing.length < members.length
  const cancelling = {
    title: t('Cancel these Challenges?'),
    body: t('Each card goes back to where it came from.'),
    action: t('Cancel them all'),
    danger: true,
  }
  const title = t('Against {name}', { name: against })
  return (
    <section className={styles.group} data-entity={challengeGroupId} aria-label={title}>
      <header>
        <h2 dir="auto">{title}</h2>
        {isDealt && <strong>{t('{winning} of {count} winning', { winning, count: members.length })}</strong>}
        {first.gmSleeveSize > 0 && <GmSleeveBadge challenge={first} isDealt={isDealt} />}
        <MoveButton
          on={group}
          move="dealGroupChallenge"
          input={{ challengeGroupId, revision }}
          size="sm"
          icon={Layers}
          variant={ready === framing.length ? 'primary' : 'secondary'}
        >
          {ready > 0 && ready < framing.length
            ? t('Deal to {ready} of {count}', { ready, count: framing.length })
            : t('Deal to all')}
        </MoveButton>
        {offers(group, 'cancelGroupChallenge') && (
          <Menu label={t('Actions for the group')}>
            <MoveMenuItem
              on={group}
              move="cancelGroupChallenge"
              input={{ challengeGroupId }}
              icon={Ban}
              danger
              ask={cancelling}
            >
              {t('Cancel them all')}
            </MoveMenuItem>
          </Menu>
        )}
      </header>
      {children}
    </section>
  )
}
