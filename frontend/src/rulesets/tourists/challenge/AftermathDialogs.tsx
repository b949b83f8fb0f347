import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import type { Offer } from '~/table/forms/Obstacle'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { type MoveName, useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { Disclosure } from '~/ui/Disclosure'
import { TextArea } from '~/ui/Field'
import { Stack } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { BesideAspects } from '../aspects/BesideAspects'
import type { Holder } from '../aspects/holders'
import { GoneAspectDialog, WriteAspectDialog } from '../aspects/WriteAspectDialog'
import { InlineCard } from '../cards/Card'
import { useFaces } from '../cards/faces'
import { Tally } from '../cards/Tally'
import { readingOf } from '../cards/words'
import type { Challenge } from '../entities'
import { Stakes } from './Terms'

function Result({ challenge }: { challenge: Challenge }) {
  return (
    <>
      <Stakes challenge={challenge} />
      {challenge.reckoning && <Tally reckoning={challenge.reckoning} />}
    </>
  )
}

const afterwards = (on: Challenge & { isGone?: true }, move: MoveName): Offer => ({
  on,
  move,
  ended: on.isGone && t('This Challenge has been put away.'),
})

export function NarrateDialog({ subjectId: challengeId = '', onClose }: PanelProps) {
  const challenge = useSubject('Challenge', challengeId)
  const faces = useFaces()
  const story = useRewrite(`narration:${challengeId}`, challenge?.narration ?? '')
  const { run, errorOf, isPending } = useMove('narrateChallenge')
  if (!challenge) return <GoneDialog typed={[story.change]} onClose={onClose} />
  const cards = [...challenge.gmPiles, ...challenge.playerPiles].map(({ top }) => top)

  return (
    <FormDialog
      size="lg"
      title={challenge.objective || t('An unwritten Objective')}
      offer={afterwards(challenge, 'narrateChallenge')}
      action={t('Tell the table')}
      isPending={isPending}
      drafts={[story]}
      onSubmit={() => run({ challengeId, narration: story.text, was: story.was })}
      onClose={onClose}
    >
      <BesideAspects>
        <Result challenge={challenge} />
        <TextArea autoFocus rows={4} label={t('What happened?')} {...story.field} error={errorOf('narration')} />
        {story.conflict}
        {cards.length > 0 && (
          <Disclosure title={t('What the cards say')} startsOpen>
            <Stack as="ul" gap={2}>
              {cards.map((card) => {
                const face = faces.get(card.key)
                return (
                  <li key={card.key}>
                    <InlineCard card={card} text={face?.title} />
                    <Hint>{face && readingOf(face, card.reversed)}</Hint>
                  </li>
                )
              })}
            </Stack>
          </Disclosure>
        )}
      </BesideAspects>
    </FormDialog>
  )
}

const within = (challenge: Challenge) => (holder: Holder) =>
  !holder.secret && (holder.kind !== 'PC' || holder.id === challenge.characterId)

export function OutcomeDialog({ subjectId: challengeId = '', onClose }: PanelProps) {
  const challenge = useSubject('Challenge', challengeId)
  const advantage = useSubject('Aspect', challenge?.advantageId)
  const move = useMove('writeOutcomeAspect')
  if (!challenge) return <GoneAspectDialog draftKey={`outcome:${challengeId}`} onClose={onClose} />
  return (
    <WriteAspectDialog
      title={advantage ? t('Name the Advantage') : t('The outcome, as an Aspect')}
      draftKey={`outcome:${challengeId}`}
      initial={{ text: advantage?.text ?? '', holderId: advantage?.holderId ?? challenge.characterId, kind: 'PLAIN' }}
      mayHold={within(challenge)}
      offer={afterwards(challenge, 'writeOutcomeAspect')}
      move={move}
      onSubmit={(aspect) => move.run({ challengeId, ...aspect })}
      onClose={onClose}
      lead={<Result challenge={challenge} />}
    />
  )
}

export function CostDialog({ subjectId: challengeId = '', onClose }: PanelProps) {
  const challenge = useSubject('Challenge', challengeId)
  const [hostile, setHostile, clear] = useDraft(`hostile:${challengeId}`, false)
  const move = useMove('writeCostAspect')
  if (!challenge) return <GoneAspectDialog draftKey={`cost:${challengeId}`} onClose={onClose} />
  return (
    <WriteAspectDialog
      title={t('The Cost, as an Aspect')}
      draftKey={`cost:${challengeId}`}
      initial={{ text: '', holderId: challenge.characterId, kind: 'WEAKNESS' }}
      mayHold={within(challenge)}
      move={move}
      onSubmit={(aspect) => move.run({ challengeId, ...aspect, hostile })}
      offer={afterwards(challenge, 'writeCostAspect')}
      drafts={[{ clear }]}
      onClose={onClose}
      lead={<Result challenge={challenge} />}
    >
      {challenge.forAdvantage && (
        <Switch
          label={t('Pay it as a hostile Aspect')}
          description={t('It holds as many new cards as the Cost, for the GM to cover with.')}
          value={hostile}
          onChange={setHostile}
        />
      )}
    </WriteAspectDialog>
  )
}
