import { Check, Sparkles } from 'lucide-react'

import { PortraitPicker } from '~/features/pictures/PortraitPicker'
import { t } from '~/i18n'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { showOnStage } from '~/table/navigation'
import { SheetText } from '~/table/text/SheetText'
import { useDraft } from '~/table/text/useDraft'
import { Grid, Row, Stack } from '~/ui/Layout'
import { Eyebrow, Hint } from '~/ui/Text'
import { Wizard, type WizardStep } from '~/ui/Wizard'

import { AspectCards } from '../aspects/AspectCard'
import { CardBack } from '../cards/CardArt'
import type { Aspect, TouristSheet } from '../entities'
import { Reading } from '../oracle/Reading'
import { AspectWriter, SpecialtyWriter } from './AspectWriters'
import { AttributeChoices } from './AttributeChoices'
import { PersonalCard } from './PersonalCard'

/** Guides a player through a draft. Each choice is a move, so nothing waits to be saved. */
export function Creation({ sheet, aspects }: { sheet: TouristSheet; aspects: Aspect[] }) {
  const { characterId } = sheet
  const [step, setStep, forgetStep] = useDraft(`creation:${characterId}`, 'story')
  const specialties = aspects.filter(({ aspectKind }) => aspectKind === 'SPECIALTY')
  const steps: WizardStep[] = [
    {
      id: 'story',
      title: t('Story'),
      isDone: sheet.creationDraws.length > 0,
      advice: t(
        'You need not be human. If no idea comes, turn up three cards and ask how each could be true of you. They bind you to nothing.',
      ),
      content: (
        <>
          <CreationDraws sheet={sheet} />
          <SheetText characterId={characterId} field="notes" label={t('Notes')} rows={2} />
        </>
      ),
    },
    {
      id: 'attributes',
      title: t('Attributes'),
      isDone: sheet.attributeScores.every(({ score }) => score !== null),
      advice: t(
        'Hand out 1 to 5, each once, or let the deck do it. In a Challenge, an Attribute absorbs that many reversed cards, so a high one lets you draw for longer.',
      ),
      content: <AttributeChoices sheet={sheet} />,
    },
    {
      id: 'aspects',
      title: t('Aspects'),
      isDone: aspects.some(({ aspectKind }) => aspectKind === 'WEAKNESS'),
      advice: t(
        'Write a few short phrases that are true of you: every card that you play leans on one. At least one must be a Weakness. Pick trouble that you would enjoy, since it earns you cards.',
      ),
      content: (
        <>
          <AspectWriter holderId={characterId} kind="PLAIN" />
          <AspectWriter holderId={characterId} kind="WEAKNESS" />
          <AspectCards aspects={aspects.filter((aspect) => !specialties.includes(aspect))} />
        </>
      ),
    },
    {
      id: 'specialties',
      title: t('Specialties'),
      isDone: specialties.length > 0,
      advice: t(
        'A Specialty is an Aspect with a knack. When the GM agrees that it fits, it adds 2 to an Attribute or lets another stand in. You may leave this for later.',
      ),
      content: (
        <>
          <SpecialtyWriter holderId={characterId} />
          <AspectCards aspects={specialties} />
        </>
      ),
    },
    {
      id: 'card',
      title: t('Likeness'),
      isDone: !!sheet.personalCard,
      advice: t('Take one card as your own. Whenever anyone draws it face up, that moment of the story concerns you.'),
      content: (
        <Row gap={5} justify="space-evenly">
          <PersonalCard sheet={sheet} />
          <PortraitPicker characterId={characterId} />
        </Row>
      ),
    },
  ]
  const finish = (
    <MoveButton
      on={sheet}
      move="finishTourist"
      input={{ characterId }}
      variant="primary"
      icon={Check}
      onDone={() => {
        forgetStep()
        showOnStage()
      }}
    >
      {t('Finish')}
    </MoveButton>
  )
  return <Wizard steps={steps} current={step} onStep={setStep} finish={finish} />
}

export function CreationDraws({ sheet }: { sheet: TouristSheet }) {
  const prompts = [
    { prompt: 'PAST', name: t('Past'), action: t('Draw your past'), question: t('Where do you come from?') },
    {
      prompt: 'PRESENT',
      name: t('Present'),
      action: t('Draw your present'),
      question: t('How do things stand with you?'),
    },
    { prompt: 'QUEST', name: t('Quest'), action: t('Draw your quest'), question: t('What are you looking for?') },
  ] as const
  return (
    <Stack gap={3}>
      {prompts.map(({ prompt, name, action, question }) => {
        const card = sheet.creationDraws.find((draw) => draw.prompt === prompt)?.card
        const draw = {
          on: sheet,
          move: 'drawCreationCard',
          input: { characterId: sheet.characterId, prompt },
          size: 'sm',
        } as const
        return (
          <Stack key={prompt} gap={1} role="group" aria-label={name}>
            <Row justify="space-between">
              <Eyebrow>{name}</Eyebrow>
              <MoveButton {...draw} icon={Sparkles} variant={card ? 'quiet' : 'secondary'}>
                {card ? t('Draw again') : action}
              </MoveButton>
            </Row>
            <Grid min="15rem" gap={3} align="center">
              {card ? (
                <Reading card={card} />
              ) : (
                offers(sheet, 'drawCreationCard') && (
                  <Row nowrap gap={3}>
                    <CardBack size="sm" />
                    <Hint>{t('Turn up a card, or just write.')}</Hint>
                  </Row>
                )
              )}
              <SheetText
                characterId={sheet.characterId}
                field={prompt.toLowerCase()}
                label={name}
                hideLabel
                placeholder={question}
              />
            </Grid>
          </Stack>
        )
      })}
    </Stack>
  )
}
