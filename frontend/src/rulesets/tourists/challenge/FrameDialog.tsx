import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity, useIsGm } from '~/table/live/hooks'
import { type MoveInput, offers, useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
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
  const [start, revise] = [useMove('startChallenge'), useMove('reviseChallenge')]
  if (!character || !sheet) return null

  const { errorOf, isPending } = challenge ? revise : start
  const terms: Stated = { ...challenge, rank: challenge?.challengeRank, ...changes }
  const part: PartProps = {
    terms,
    change: (more) => setChanges({ ...changes, ...more }),
    errorOf: (field) => errorOf(`terms.${field}`),
  }
  const isAsStated = challenge && terms.attribute === challenge.attribute
  const score = isAsStated
    ? challenge.attributeScore
    : sheet.attributeScores.find(({ suit }) => suit === terms.attribute)?.score

  async function submit() {
    const answer = await (challenge
      ? revise.run({ challengeId: challenge.id, terms: changes })
      : start.run({ characterId, terms: changes }))
    if (!answer.ok) return
    clear()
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

function PlayerTerms({ terms, change, errorOf, sheet }: PartProps & { sheet: TouristSheet }) {
  return (
    <>
      <TextField
        label={t('Objective')}
        description={t('What do you want?')}
        value={terms.objective ?? ''}
        onChange={(objective) => change({ objective })}
        error={errorOf('objective')}
      />
      <TextField
        label={t('Means')}
        description={t('How do you go about it?')}
        value={terms.means ?? ''}
        onChange={(means) => change({ means })}
        error={errorOf('means')}
      />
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

function GmTerms({ terms, change, errorOf, score }: PartProps & { score?: number | null }) {
  const weight = terms.important ? 'important' : terms.gmSleeveSize ? 'named' : 'ordinary'
  return (
    <>
      <TextField
        label={t('Reach')}
        description={t('The best that can come of it.')}
        value={terms.reach ?? ''}
        onChange={(reach) => change({ reach })}
        error={errorOf('reach')}
      />
      <TextField
        label={t('Risk')}
        description={t('What it may cost.')}
        value={terms.risk ?? ''}
        onChange={(risk) => change({ risk })}
        error={errorOf('risk')}
      />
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
