import { ArrowLeft } from 'lucide-react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoice, useChoices } from '~/table/forms/useChoice'
import { useLastSeen } from '~/table/forms/useSubject'
import { useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Choices, MultipleChoices } from '~/ui/Choices'
import { TextArea } from '~/ui/Field'
import { Hint } from '~/ui/Text'

import { BesideAspects } from '../aspects/BesideAspects'
import { useHolders } from '../aspects/holders'
import type { Aspect, TableCard } from '../entities'
import type { Hand } from '../hand/hands'
import { choose, stopPlaying } from '../hand/playing'
import { useCardForm } from '../hand/useCardForm'
import { WayUp } from '../hand/WayUp'

interface CompelDialogProps {
  hand: Hand
  card: TableCard
  aspect: Aspect
  holderId: string
  /** What has become of the card or the Aspect, if either has gone. */
  obstacle: string | false
}

const BLANK = { reversed: false, narration: '', harder: true, alsoIds: [] as string[], recipientId: '' }

export function CompelDialog({ hand, card, aspect, holderId, obstacle }: CompelDialogProps) {
  const form = useCardForm('compel', card.key, BLANK)
  const { values: draft, set: change } = form
  const { run, errorOf, isPending } = useMove('offerCompel')
  const { reversed, narration, harder } = draft

  const holders = useHolders()
  const first = holders.find(({ id }) => id === holderId)
  const name = useLastSeen(first?.name) ?? t('someone who has left')
  const hasLeft =
    !first && t('{name} is no longer in the story. Go back and pick another target: your words are kept.', { name })
  const otherPcs =
    first?.kind === 'PC'
      ? holders.filter(({ id, kind, isOffstage }) => kind === 'PC' && !isOffstage && id !== holderId)
      : []
  const { chosen: also, chosenIds: alsoIds, dropped } = useChoices(draft.alsoIds, otherPcs)
  const answering = first?.kind === 'PC' ? [first, ...also].filter(({ id }) => id !== hand.characterId) : []
  const paid = harder ? answering : []
  const { chosen, lost } = useChoice(paid.length ? draft.recipientId : '', paid)
  const recipient = draft.recipientId ? chosen : paid[0]

  /** The recipient is stored with the targets, so that nobody takes the place of one who leaves. */
  function fallOn(ids: string[]) {
    const payable = [holderId, ...ids].filter((id) => id !== hand.characterId)
    const recipientId = payable.find((id) => id === draft.recipientId) ?? payable[0]
    change({ alsoIds: ids, recipientId: ids.length ? (recipientId ?? '') : '' })
  }

  function submit() {
    return run({
      characterId: hand.characterId,
      aspectId: aspect.id,
      cardKey: card.key,
      reversed,
      narration,
      harder,
      targetIds: [holderId, ...alsoIds],
      recipientId: recipient?.id,
    })
  }

  return (
    <FormDialog
      size="lg"
      title={t('A Compel on {name}', { name })}
      offer={{ on: hand.source, move: 'offerCompel' }}
      obstacle={obstacle || hasLeft || lost}
      remark={dropped}
      action={answering.length > 0 ? t('Offer the Compel') : t('Play the Compel')}
      otherActions={
        <Button variant="quiet" icon={ArrowLeft} onPress={() => choose({ target: undefined })}>
          {t('Back')}
        </Button>
      }
      isPending={isPending}
      drafts={[form]}
      onSubmit={submit}
      onDone={({ id }) => showOnStage(id)}
      onClose={stopPlaying}
    >
      <BesideAspects>
        <WayUp cardKey={card.key} reversed={reversed} onChange={(way) => change({ reversed: way })} />
        <TextArea
          rows={2}
          label={t('Since “{aspect}”, chances are that…', { aspect: aspect.text })}
          description={t(
            'Let it grow out of both the Aspect and the card. It may happen now, or have happened long ago.',
          )}
          value={narration}
          onChange={(text) => change({ narration: text })}
          error={errorOf('narration')}
        />
        <Choices
          label={t('It makes life')}
          value={harder ? 'harder' : 'easier'}
          onChange={(way) => change({ harder: way === 'harder' })}
          options={[
            { value: 'harder', label: t('Harder') },
            { value: 'easier', label: t('Easier') },
          ]}
        />
        {otherPcs.length > 0 && (
          <MultipleChoices
            label={t('It also falls on')}
            value={alsoIds}
            onChange={fallOn}
            options={otherPcs.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
        {(paid.length > 1 || lost) && (
          <Choices
            label={t('Who gets the card?')}
            value={recipient?.id}
            onChange={(recipientId) => change({ recipientId })}
            options={answering.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
        <Hint>
          {recipient
            ? t('If it is accepted, the card goes to the Sleeve of {name}.', { name: recipient.name })
            : answering.length > 0
              ? t('If it is accepted, the card goes to the deck.')
              : t('Nobody needs to answer. It is true at once, and the card goes to the deck.')}
        </Hint>
      </BesideAspects>
    </FormDialog>
  )
}
