import { ArrowLeft } from 'lucide-react'

import { t } from '~/i18n'
import { refusalOf, useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Choices, MultipleChoices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { TextArea } from '~/ui/Field'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { BesideAspects } from '../aspects/BesideAspects'
import { useHolders } from '../aspects/holders'
import type { Aspect, TableCard } from '../entities'
import type { Hand } from '../hand/hands'
import { choose, stopPlaying } from '../hand/playing'
import { WayUp } from '../hand/WayUp'

interface CompelDialogProps {
  hand: Hand
  card: TableCard
  aspect: Aspect
  holderId: string
}

const BLANK = { reversed: false, narration: '', harder: true, alsoIds: [] as string[], recipientId: '' }

export function CompelDialog({ hand, card, aspect, holderId }: CompelDialogProps) {
  const [draft, setDraft, clear] = useDraft('compel', BLANK)
  const change = (changes: Partial<typeof BLANK>) => setDraft({ ...draft, ...changes })
  const { run, errorOf, isPending } = useMove('offerCompel')
  const { reversed, narration, harder } = draft

  const holders = useHolders()
  const first = holders.find(({ id }) => id === holderId)
  const otherPcs =
    first?.kind === 'PC'
      ? holders.filter(({ id, kind, isOffstage }) => kind === 'PC' && !isOffstage && id !== holderId)
      : []
  const also = otherPcs.filter(({ id }) => draft.alsoIds.includes(id))
  const answering = first?.kind === 'PC' ? [first, ...also].filter(({ id }) => id !== hand.characterId) : []
  const recipient = harder ? (answering.find(({ id }) => id === draft.recipientId) ?? answering[0]) : undefined

  async function submit() {
    const answer = await run({
      characterId: hand.characterId,
      aspectId: aspect.id,
      cardKey: card.key,
      reversed,
      narration,
      harder,
      targetIds: [holderId, ...also.map(({ id }) => id)],
      recipientId: recipient?.id,
    })
    if (!answer.ok) return
    clear()
    stopPlaying()
    showOnStage(answer.data.id)
  }

  return (
    <Dialog
      size="lg"
      title={t('A Compel on {name}', { name: first?.name ?? t('someone who has left') })}
      onClose={stopPlaying}
      onSubmit={submit}
      footer={
        <>
          <Button variant="quiet" icon={ArrowLeft} onPress={() => choose({ target: undefined })}>
            {t('Back')}
          </Button>
          <Button type="submit" variant="primary" refusal={refusalOf(hand.source, 'offerCompel')} isPending={isPending}>
            {answering.length > 0 ? t('Offer the Compel') : t('Play the Compel')}
          </Button>
        </>
      }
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
            value={draft.alsoIds}
            onChange={(alsoIds) => change({ alsoIds })}
            options={otherPcs.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
        {recipient && answering.length > 1 && (
          <Choices
            label={t('Who gets the card?')}
            value={recipient.id}
            onChange={(recipientId) => change({ recipientId })}
            options={answering.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
        {(aspect.secret || first?.secret) && (
          <Notice tone="secret">{t('Playing this reveals what it names to the table.')}</Notice>
        )}
        <Hint>
          {recipient
            ? t('If it is accepted, the card goes to the Sleeve of {name}.', { name: recipient.name })
            : answering.length > 0
              ? t('If it is accepted, the card goes to the deck.')
              : t('Nobody needs to answer. It is true at once, and the card goes to the deck.')}
        </Hint>
      </BesideAspects>
    </Dialog>
  )
}
