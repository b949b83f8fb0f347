import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { Disclosure } from '~/ui/Disclosure'
import { TextArea } from '~/ui/Field'
import { Stack } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { BesideAspects } from '../aspects/BesideAspects'
import type { Holder } from '../aspects/holders'
import { WriteAspectDialog } from '../aspects/WriteAspectDialog'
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

export function NarrateDialog({ subjectId: challengeId = '', onClose }: PanelProps) {
  const challenge = useEntity('Challenge', challengeId)
  const faces = useFaces()
  const {
    text: narration,
    was,
    clear,
    field,
    conflict,
  } = useRewrite(`narration:${challengeId}`, challenge?.narration ?? '')
  const { run, errorOf, isPending } = useMove('narrateChallenge')
  if (!challenge) return null
  const cards = [...challenge.gmPiles, ...challenge.playerPiles].map(({ top }) => top)

  async function submit() {
    if (!(await run({ challengeId, narration, was })).ok) return
    clear()
    onClose()
  }
  return (
    <Dialog
      size="lg"
      title={challenge.objective || t('An unwritten Objective')}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="primary" isPending={isPending}>
          {t('Tell the table')}
        </Button>
      }
    >
      <BesideAspects>
        <Result challenge={challenge} />
        <TextArea autoFocus rows={4} label={t('What happened?')} {...field} error={errorOf('narration')} />
        {conflict}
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
    </Dialog>
  )
}

const within = (challenge: Challenge) => (holder: Holder) =>
  !holder.secret && (holder.kind !== 'PC' || holder.id === challenge.characterId)

export function OutcomeDialog({ subjectId: challengeId = '', onClose }: PanelProps) {
  const challenge = useEntity('Challenge', challengeId)
  const advantage = useEntity('Aspect', challenge?.advantageId)
  const move = useMove('writeOutcomeAspect')
  if (!challenge) return null
  return (
    <WriteAspectDialog
      title={advantage ? t('Name the Advantage') : t('The outcome, as an Aspect')}
      draftKey={`outcome:${challengeId}`}
      initial={{ text: advantage?.text ?? '', holderId: advantage?.holderId ?? challenge.characterId, kind: 'PLAIN' }}
      mayHold={within(challenge)}
      move={move}
      onSubmit={(aspect) => move.run({ challengeId, ...aspect })}
      onClose={onClose}
      lead={<Result challenge={challenge} />}
    />
  )
}

export function CostDialog({ subjectId: challengeId = '', onClose }: PanelProps) {
  const challenge = useEntity('Challenge', challengeId)
  const [hostile, setHostile, clear] = useDraft(`hostile:${challengeId}`, false)
  const move = useMove('writeCostAspect')
  if (!challenge) return null
  return (
    <WriteAspectDialog
      title={t('The Cost, as an Aspect')}
      draftKey={`cost:${challengeId}`}
      initial={{ text: '', holderId: challenge.characterId, kind: 'WEAKNESS' }}
      mayHold={within(challenge)}
      move={move}
      onSubmit={(aspect) => move.run({ challengeId, ...aspect, hostile })}
      onDone={clear}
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
