import { useState } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useAsOpened, useOpenedAsGm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { openPanel, showOnStage } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { type Rewrite, useRewrite } from '~/table/text/useRewrite'
import { Choices } from '~/ui/Choices'
import { Disclosure } from '~/ui/Disclosure'
import { TextField } from '~/ui/Field'
import { Stack } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'

import { BesideAspects } from '../aspects/BesideAspects'
import { SuitLabel } from '../cards/SuitSign'
import { suitMeaning, SUITS } from '../cards/words'
import { type Challenge, isOver, type TouristSheet } from '../entities'
import { GmSleeveChoice, type Stated } from './GmSleeveChoice'
import { RankChoice } from './RankChoice'
import { Terms } from './Terms'

interface PartProps {
  terms: Stated
  words: Record<'objective' | 'means' | 'reach' | 'risk', Rewrite>
  change: (terms: Stated) => void
  errorOf: (field: string) => string | undefined
}

/** Whether the viewer has stated the one term of theirs that the deal needs. */
export const hasStated = (challenge: Challenge) =>
  (offers(challenge, 'dealChallenge') ? challenge.challengeRank : challenge.attribute) !== null

export const openRevision = ({ characterId, id }: Challenge) => openPanel('frameChallenge', `${characterId}:${id}`)

/** The Challenge being revised. A form that began with none takes the first that the other side starts, and no later one. */
function useFramed(characterId: string, openedOnId: string | undefined) {
  const open = useEntity('Challenge', (each) => each.characterId === characterId && !isOver(each))
  const [id, setId] = useState(openedOnId)
  if (!id && open) setId(open.id)
  return { id, challenge: useSubject('Challenge', id), wasStartedMeanwhile: !useAsOpened(openedOnId ?? open) && !!id }
}

/** Starts a PC's Challenge, or revises it. Only what was changed here is sent, so the other side's revisions stand. */
export function FrameDialog({ subjectId = '', onClose }: PanelProps) {
  const [characterId = '', openedOnId] = subjectId.split(':')
  const isGm = useOpenedAsGm()
  const character = useSubject('Character', characterId)
  const sheet = useSubject('TouristSheet', (each) => each.characterId === characterId)
  const { id, challenge, wasStartedMeanwhile } = useFramed(characterId, openedOnId)
  const [changes, setChanges, clear] = useDraft<Stated>(`terms:${characterId}`, {})
  const objective = useRewrite(`terms:${characterId}:objective`, challenge?.objective ?? '', ' / ')
  const means = useRewrite(`terms:${characterId}:means`, challenge?.means ?? '', ' / ')
  const reach = useRewrite(`terms:${characterId}:reach`, challenge?.reach ?? '', ' / ')
  const risk = useRewrite(`terms:${characterId}:risk`, challenge?.risk ?? '', ' / ')
  const [start, revise] = [useMove('startChallenge'), useMove('reviseChallenge')]
  if (!character || !sheet || (id && !challenge)) {
    return <GoneDialog typed={[objective.change, means.change, reach.change, risk.change]} onClose={onClose} />
  }

  const { errorOf } = challenge ? revise : start
  // Words that were kept from a cancelled Challenge conflict with nothing in a new one.
  const unlessNew = (term: Rewrite): Rewrite => (challenge ? term : { ...term, conflict: false })
  const terms: Stated = { ...challenge, rank: challenge?.challengeRank, ...changes }
  const part: PartProps = {
    terms,
    words: { objective: unlessNew(objective), means: unlessNew(means), reach: unlessNew(reach), risk: unlessNew(risk) },
    change: (more) => setChanges({ ...changes, ...more }),
    errorOf: (field) => errorOf(`terms.${field}`),
  }
  const isAsStated = challenge && terms.attribute === challenge.attribute
  const score = isAsStated
    ? challenge.attributeScore
    : sheet.attributeScores.find(({ suit }) => suit === terms.attribute)?.score

  function submit() {
    const stated = {
      ...changes,
      objective: objective.change,
      means: means.change,
      reach: reach.change,
      risk: risk.change,
    }
    const were = { objectiveWas: objective.was, meansWas: means.was, reachWas: reach.was, riskWas: risk.was }
    return challenge
      ? revise.run({ challengeId: challenge.id, terms: stated, ...were })
      : start.run({ characterId, terms: stated })
  }

  const ended = challenge?.isGone
    ? t('This Challenge is no longer at the table.')
    : t('The cards have been dealt, which fixed the terms.')
  return (
    <FormDialog
      size="lg"
      title={t('A Challenge for {name}', { name: character.name })}
      offer={challenge ? { on: challenge, move: 'reviseChallenge', ended } : { on: sheet, move: 'startChallenge' }}
      remark={wasStartedMeanwhile && t('This Challenge was started while you typed. Your terms will be added to it.')}
      action={t('State the terms')}
      isPending={start.isPending || revise.isPending}
      drafts={[{ clear }, objective, means, reach, risk]}
      onSubmit={submit}
      onDone={({ id }) => showOnStage(id)}
      onClose={onClose}
    >
      <BesideAspects>
        {challenge && <Terms challenge={challenge} side={isGm ? 'player' : 'gm'} />}
        {isGm ? (
          <>
            <GmTerms {...part} score={score} />
            <Disclosure title={t('State the player’s terms for them')}>
              <Stack gap={4}>
                <PlayerTerms {...part} sheet={sheet} />
              </Stack>
            </Disclosure>
          </>
        ) : (
          <PlayerTerms {...part} sheet={sheet} />
        )}
      </BesideAspects>
    </FormDialog>
  )
}

function PlayerTerms({ terms, words, change, errorOf, sheet }: PartProps & { sheet: TouristSheet }) {
  return (
    <>
      <TextField
        enterKeyHint="next"
        label={t('Objective')}
        description={t('What do you want?')}
        {...words.objective.field}
        error={errorOf('objective')}
      />
      {words.objective.conflict}
      <TextField
        label={t('Means')}
        description={t('How do you go about it?')}
        {...words.means.field}
        error={errorOf('means')}
      />
      {words.means.conflict}
      <Choices
        label={t('Attribute')}
        look="cards"
        value={terms.attribute}
        onChange={(attribute) => change({ attribute })}
        options={SUITS.map((suit) => {
          const { score, word } = sheet.attributeScores.find((each) => each.suit === suit) ?? {}
          return {
            value: suit,
            label: (
              <>
                <SuitLabel suit={suit} /> · {score} {word}
              </>
            ),
            description: suitMeaning(suit),
          }
        })}
      />
      <Switch
        label={t('Create an Advantage')}
        description={t('On success, the cards that give the Effect stay on a new Aspect, for anyone’s later Tricks.')}
        value={!!terms.forAdvantage}
        onChange={(forAdvantage) => change({ forAdvantage })}
      />
    </>
  )
}

function GmTerms({ terms, words, change, errorOf, score }: PartProps & { score?: number | null }) {
  return (
    <>
      <TextField
        enterKeyHint="next"
        label={t('Reach')}
        description={t('The best that can come of it.')}
        {...words.reach.field}
        error={errorOf('reach')}
      />
      {words.reach.conflict}
      <TextField label={t('Risk')} description={t('What it may cost.')} {...words.risk.field} error={errorOf('risk')} />
      {words.risk.conflict}
      <RankChoice rank={terms.rank} score={score} onChange={(rank) => change({ rank })} />
      <GmSleeveChoice terms={terms} change={change} />
    </>
  )
}
