import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity, useIsGm } from '~/table/live/hooks'
import { type MoveInput, offers, useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { type Rewrite, useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { Disclosure } from '~/ui/Disclosure'
import { TextField } from '~/ui/Field'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Stepper } from '~/ui/Stepper'
import { Switch } from '~/ui/Switch'

import { BesideAspects } from '../aspects/BesideAspects'
import { SuitLabel } from '../cards/SuitSign'
import { suitMeaning, SUITS } from '../cards/words'
import { type Challenge, isOver, type TouristSheet } from '../entities'
import { RankChoice } from './RankChoice'
import { Terms } from './Terms'

type Stated = MoveInput<'reviseChallenge'>['terms']
interface PartProps {
  terms: Stated
  words: Record<'objective' | 'means' | 'reach' | 'risk', Rewrite>
  change: (terms: Stated) => void
  errorOf: (field: string) => string | undefined
}

/** Whether the viewer has stated the one term of theirs that the deal needs. */
export const hasStated = (challenge: Challenge) =>
  (offers(challenge, 'dealChallenge') ? challenge.challengeRank : challenge.attribute) !== null

/** Starts a PC's Challenge, or revises it. Only what was changed here is sent, so the other side's revisions stand. */
export function FrameDialog({ subjectId: characterId = '', onClose }: PanelProps) {
  const isGm = useIsGm()
  const character = useEntity('Character', characterId)
  const sheet = useEntity('TouristSheet', (each) => each.characterId === characterId)
  const challenge = useEntity('Challenge', (each) => each.characterId === characterId && !isOver(each))
  const [changes, setChanges, clear] = useDraft<Stated>(`terms:${characterId}`, {})
  const objective = useRewrite(`terms:${characterId}:objective`, challenge?.objective ?? '', ' / ')
  const means = useRewrite(`terms:${characterId}:means`, challenge?.means ?? '', ' / ')
  const reach = useRewrite(`terms:${characterId}:reach`, challenge?.reach ?? '', ' / ')
  const risk = useRewrite(`terms:${characterId}:risk`, challenge?.risk ?? '', ' / ')
  const [start, revise] = [useMove('startChallenge'), useMove('reviseChallenge')]
  if (!character || !sheet) return null

  const { errorOf, isPending } = challenge ? revise : start
  const terms: Stated = { ...challenge, rank: challenge?.challengeRank, ...changes }
  const part: PartProps = {
    terms,
    words: { objective, means, reach, risk },
    change: (more) => setChanges({ ...changes, ...more }),
    errorOf: (field) => errorOf(`terms.${field}`),
  }
  const isAsStated = challenge && terms.attribute === challenge.attribute
  const score = isAsStated
    ? challenge.attributeScore
    : sheet.attributeScores.find(({ suit }) => suit === terms.attribute)?.score

  async function submit() {
    const stated = {
      ...changes,
      objective: objective.change,
      means: means.change,
      reach: reach.change,
      risk: risk.change,
    }
    const were = { objectiveWas: objective.was, meansWas: means.was, reachWas: reach.was, riskWas: risk.was }
    const answer = await (challenge
      ? revise.run({ challengeId: challenge.id, terms: stated, ...were })
      : start.run({ characterId, terms: stated }))
    if (!answer.ok) return
    clear()
    Object.values(part.words).forEach((term) => term.clear())
    showOnStage(answer.data.id)
  }

  return (
    <Dialog
      size="lg"
      title={t('A Challenge for {name}', { name: character.name })}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="primary" isPending={isPending}>
          {t('State the terms')}
        </Button>
      }
    >
      <BesideAspects>
        {challenge && challenge.challengeState !== 'FRAMING' && (
          <Notice tone="warn">{t('The cards have been dealt, which fixed the terms.')}</Notice>
        )}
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
    </Dialog>
  )
}

function PlayerTerms({ terms, words, change, errorOf, sheet }: PartProps & { sheet: TouristSheet }) {
  return (
    <>
      <TextField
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
  const weight = terms.important ? 'important' : terms.gmSleeveSize ? 'named' : 'ordinary'
  return (
    <>
      <TextField
        label={t('Reach')}
        description={t('The best that can come of it.')}
        {...words.reach.field}
        error={errorOf('reach')}
      />
      {words.reach.conflict}
      <TextField label={t('Risk')} description={t('What it may cost.')} {...words.risk.field} error={errorOf('risk')} />
      {words.risk.conflict}
      <RankChoice rank={terms.rank} score={score} onChange={(rank) => change({ rank })} />
      <Choices
        label={t('Your Sleeve, for Tricks')}
        value={weight}
        onChange={(picked) =>
          change(
            picked === 'named'
              ? { important: undefined, gmSleeveSize: 1 }
              : { important: picked === 'important', gmSleeveSize: undefined },
          )
        }
        options={[
          { value: 'ordinary', label: t('Ordinary: none') },
          { value: 'important', label: t('Important: one for each player') },
          { value: 'named', label: t('A number') },
        ]}
      />
      {weight === 'named' && (
        <Stepper
          label={t('Cards in your Sleeve')}
          min={1}
          max={20}
          value={terms.gmSleeveSize ?? 1}
          onChange={(gmSleeveSize) => change({ important: undefined, gmSleeveSize })}
        />
      )}
    </>
  )
}
