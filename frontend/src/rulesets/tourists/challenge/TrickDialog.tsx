import { ArrowLeft } from 'lucide-react'

import { PreviewTrickDocument } from '~/api/generated/rulesets/tourists/challenge/challenge'
import { rich, t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useSubject } from '~/table/forms/useSubject'
import { useTableQuery } from '~/table/live/hooks'
import { type MoveInput, useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Select, TextField } from '~/ui/Field'
import { Row, Section } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'

import { BesideAspects } from '../aspects/BesideAspects'
import { Card, InlineCard } from '../cards/Card'
import { useFaces } from '../cards/faces'
import { Tally } from '../cards/Tally'
import { cardName, readingOf } from '../cards/words'
import { type Aspect, type Challenge, isOver, type TableCard } from '../entities'
import { coveringMove, type Hand, whyNotCover } from '../hand/hands'
import { choose, stopPlaying } from '../hand/playing'
import { useCardForm } from '../hand/useCardForm'
import { WayUp } from '../hand/WayUp'

type Cover = MoveInput<'playTrick'>['cover']

interface TrickDialogProps {
  hand: Hand
  card: TableCard
  aspect: Aspect
  challengeId: string
  coveredKey: string
  /** What has become of the card or the Aspect, if either has gone. */
  obstacle: string | false
}

const BLANK = { reversed: false, more: [] as Cover[], escaped: '', instead: '', how: '' }

export function TrickDialog(props: TrickDialogProps) {
  const challenge = useSubject('Challenge', props.challengeId)
  return challenge && <Trick {...props} challenge={challenge} />
}

/** The way up, the reckoning as it would be, and the story. */
function Trick(props: TrickDialogProps & { challenge: Challenge & { isGone?: true } }) {
  const { hand, card, aspect, challengeId, challenge, coveredKey } = props
  const { reckoning } = challenge
  const isEnded = challenge.isGone || isOver(challenge)
  const faces = useFaces()
  const form = useCardForm(`trick:${challengeId}`, card.key, BLANK)
  const [play, spend] = [useMove('playTrick'), useMove('spendAspectCards')]
  const { errorOf, isPending } = hand.kind === 'held' ? spend : play
  const { reversed, more, escaped, instead, how } = form.values
  const story = { escaped, instead, how }

  const tops = [...challenge.gmPiles, ...challenge.playerPiles].map(({ top }) => top)
  const covered = tops.find(({ key }) => key === coveredKey)
  const spare = hand.kind === 'held' ? hand.cards.filter(({ key }) => key !== card.key) : []
  const others = tops.filter((top) => top !== covered)
  const further = more.filter(
    (cover) => spare.some(({ key }) => key === cover.cardKey) && others.some(({ key }) => key === cover.coveredKey),
  )
  const cover = { cardKey: card.key, coveredKey, reversed }
  const covers = [cover, ...further]
  const obstacle =
    props.obstacle ||
    (covered
      ? whyNotCover(hand, challenge, aspect.id)
      : t('Someone has just covered that card. Go back and pick another: your words are kept.'))
  const canPreview = covered && !isEnded && !props.obstacle
  const preview = useTableQuery(PreviewTrickDocument, canPreview ? { challengeId, covers } : null, challenge.revision)
    .data?.campaign?.previewTrick
  const [coveredFace, face] = [faces.get(coveredKey), faces.get(card.key)]

  function submit() {
    const shared = { challengeId, aspectId: aspect.id, ...story }
    const characterId = hand.kind === 'sleeve' ? hand.characterId : undefined
    return hand.kind === 'held' ? spend.run({ ...shared, covers }) : play.run({ ...shared, cover, characterId })
  }

  const line = (field: keyof typeof story) => ({
    value: story[field],
    onChange: (text: string) => form.set({ [field]: text }),
    error: errorOf(field),
  })
  return (
    <FormDialog
      size="lg"
      title={t('A Trick')}
      offer={{
        on: challenge,
        move: coveringMove(hand),
        ended: isEnded ? t('This Challenge is over, so it is too late for a Trick.') : obstacle,
      }}
      obstacle={obstacle}
      remark={further.length < more.length && t('A further card is left out, because the cards have changed.')}
      action={t('Play the Trick')}
      otherActions={
        !isEnded && (
          <Button variant="quiet" icon={ArrowLeft} onPress={() => choose({ target: undefined })}>
            {t('Back')}
          </Button>
        )
      }
      isPending={isPending}
      drafts={[form]}
      onSubmit={submit}
      onDone={() => showOnStage(challengeId)}
      onClose={stopPlaying}
    >
      <BesideAspects>
        <p>
          {rich('Cover {covered}, helped by “<b><bdi>{aspect}</bdi></b>”.', {
            covered: <InlineCard key="card" card={covered ?? { key: coveredKey }} />,
            aspect: aspect.text,
          })}
        </p>
        <WayUp cardKey={card.key} reversed={reversed} onChange={(way) => form.set({ reversed: way })} />
        {others.length > 0 &&
          spare.map(({ key }) => (
            <FurtherCover
              key={key}
              cardKey={key}
              cover={further.find(({ cardKey }) => cardKey === key)}
              tops={others.filter(
                (top) => !further.some((each) => each.cardKey !== key && each.coveredKey === top.key),
              )}
              onChange={(next) => form.set({ more: [...further.filter(({ cardKey }) => cardKey !== key), ...next] })}
            />
          ))}
        {reckoning && canPreview && (
          <Section title={preview ? t('If you play it') : t('Reckoning…')}>
            <Tally reckoning={preview ?? reckoning} before={reckoning} />
          </Section>
        )}
        <TextField
          enterKeyHint="next"
          label={t('What was escaped?')}
          description={coveredFace && readingOf(coveredFace, covered?.reversed)}
          {...line('escaped')}
        />
        <TextField
          enterKeyHint="next"
          label={t('What happened instead?')}
          description={face && readingOf(face, reversed)}
          {...line('instead')}
        />
        <TextField
          label={t('How did the Aspect help?')}
          description={t('If you tell it aloud, leave all three empty.')}
          {...line('how')}
        />
      </BesideAspects>
    </FormDialog>
  )
}

interface FurtherCoverProps {
  cardKey: string
  cover?: Cover
  tops: TableCard[]
  onChange: (covers: Cover[]) => void
}

/** Another card from the same Aspect, which may go down in the same Trick. */
function FurtherCover({ cardKey, cover, tops, onChange }: FurtherCoverProps) {
  const faces = useFaces()
  const nameOf = (key: string) => {
    const face = faces.get(key)
    return face ? cardName(face) : key
  }
  return (
    <Row gap={3} align="end">
      <Card card={{ key: cardKey, reversed: cover?.reversed }} size="xs" />
      <Select
        label={t('Also spend {card}', { card: nameOf(cardKey) })}
        value={cover?.coveredKey ?? ''}
        onChange={(coveredKey) => onChange(coveredKey ? [{ ...cover, cardKey, coveredKey }] : [])}
        options={[
          { value: '', label: t('No, keep it') },
          ...tops.map(({ key }) => ({ value: key, label: t('On {card}', { card: nameOf(key) }) })),
        ]}
      />
      {cover && (
        <Switch
          label={t('Reversed')}
          value={!!cover.reversed}
          onChange={(reversed) => onChange([{ ...cover, reversed }])}
        />
      )}
    </Row>
  )
}
