import { X } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'

import { LatestSpreadsDocument, type SpreadFragment } from '~/api/generated/rulesets/tourists/oracle/oracle'
import { t } from '~/i18n'
import { useForm } from '~/table/forms/useForm'
import { useDismissal } from '~/table/live/dismissal'
import { useEntity, useMySeat, useSceneInPlay } from '~/table/live/hooks'
import { useLatestEntries } from '~/table/live/latestEntries'
import { useLiveTable } from '~/table/live/store'
import { offers, refusalOf, useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { Select, TextField } from '~/ui/Field'
import { IndexCard } from '~/ui/IndexCard'
import { Grid, Row, Stack } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'
import { toast } from '~/ui/toast'

import { DECK_ID, SETTING_ID } from '../entities'
import styles from './LastSpread.module.css'
import { Reading } from './Reading'
import { type SpreadYield, yieldChoices } from './spreads'

/** Only the GM's own moves are among these, so nobody else's takes the answers from under their hands. */
const KINDS = ['SpreadDrawn', 'SpreadAnswered', 'SceneBegan', 'SessionEnded']

type Drawn = Extract<SpreadFragment['event'], { questions: unknown }>

/** A guided spread lies on the stage until it is answered or cleared, or the story moves on. */
export function LastSpread() {
  const me = useMySeat()
  const [entry] = useLatestEntries(KINDS, 1, LatestSpreadsDocument)
  const [clearedId, clear] = useDismissal('guidedSpread')
  const mayAnswer = offers(useEntity('Deck', DECK_ID), 'drawSpread')
  const region = useRef<HTMLDivElement>(null)

  const [arrivedAt] = useState(() => useLiveTable.getState().log.at(-1)?.createdAt ?? '')
  const drawnId = entry?.actor.id === me.id && Date.parse(entry.createdAt) > Date.parse(arrivedAt) && entry.id
  useEffect(() => {
    if (drawnId) region.current?.scrollIntoView({ block: 'start' })
  }, [drawnId])

  const drawn = entry?.event as SpreadFragment['event'] | undefined
  if (!entry || !drawn || !('questions' in drawn) || entry.id === clearedId) return null
  return (
    <div ref={region} role="region" aria-label={t('Guided spread')}>
      <IndexCard
        key={entry.id}
        tone={entry.private ? 'secret' : 'accent'}
        eyebrow={entry.private ? t('The oracle, in private') : t('Guided spread')}
        title={drawn.spreadName}
        actions={<Button size="sm" icon={X} label={t('Clear the spread')} onPress={() => clear(entry.id)} />}
      >
        {mayAnswer ? (
          <Answers entryId={entry.id} drawn={drawn} isPrivate={entry.private} />
        ) : (
          <Questions drawn={drawn} />
        )}
      </IndexCard>
    </div>
  )
}

function Questions({ drawn, answerTo }: { drawn: Drawn; answerTo?: (question: string, index: number) => ReactNode }) {
  return (
    <ol className={styles.questions}>
      {drawn.oracleCards.map(({ card, ...words }, index) => (
        <li key={card.key}>
          <p dir="auto" className={styles.question} aria-hidden={!!answerTo}>
            {drawn.questions[index]}
          </p>
          <Reading card={card} words={words} />
          {answerTo?.(drawn.questions[index] ?? '', index)}
        </li>
      ))}
    </ol>
  )
}

function Answers({ entryId, drawn, isPrivate }: { entryId: string; drawn: Drawn; isPrivate: boolean }) {
  const deck = useEntity('Deck', DECK_ID)
  const scene = useSceneInPlay()
  const meant = drawn.yields === 'SCENE_ASPECTS' && !scene ? 'SETTING_ASPECTS' : drawn.yields
  const form = useForm(`spread:${entryId}`, { name: '', yields: meant as SpreadYield, secret: isPrivate })
  const typed = useForm<Record<number, string>>(`spread:${entryId}:answers`, {})
  const { name, yields, secret } = form.values
  const moves = {
    SCENE: useMove('makeSceneFromSpread'),
    NPC: useMove('makeNpcFromSpread'),
    aspects: useMove('makeAspectsFromSpread'),
  }
  const isNamed = yields === 'SCENE' || yields === 'NPC'
  const { errorOf, isPending } = isNamed ? moves[yields] : moves.aspects
  const noScene = scene ? undefined : t('No scene is in play.')
  const refusal = refusalOf(deck, 'drawSpread') ?? (yields === 'SCENE_ASPECTS' ? noScene : undefined)

  async function make() {
    const input = { entryId, secret, answers: drawn.questions.map((_, index) => typed.values[index] ?? '') }
    const holderId = yields === 'SCENE_ASPECTS' ? (scene?.id ?? '') : SETTING_ID
    const answer = await (isNamed ? moves[yields].run({ ...input, name }) : moves.aspects.run({ ...input, holderId }))
    if (!answer.ok) return
    form.clear()
    typed.clear()
    if (yields === 'SCENE' && secret) toast(t('{name} is in the binder.', { name }))
  }

  const sceneAction = secret ? t('Prepare the scene') : t('Begin the scene')
  return (
    <Stack gap={3}>
      <Questions
        drawn={drawn}
        answerTo={(question, index) => (
          <TextField
            hideLabel
            label={question}
            placeholder={t('The answer, as an Aspect')}
            value={typed.values[index] ?? ''}
            onChange={(text) => typed.set({ [index]: text })}
            error={errorOf(`answers.${index}`)}
          />
        )}
      />
      <Grid min="14rem">
        <Select label={t('The answers become')} options={yieldChoices()} {...form.field('yields')} />
        {isNamed && <TextField label={t('Name')} {...form.field('name')} error={errorOf('name')} />}
      </Grid>
      <Row justify="space-between">
        <Switch label={t('In secret')} {...form.field('secret')} />
        <Button variant="primary" {...{ refusal, isPending }} onPress={make}>
          {isNamed ? { SCENE: sceneAction, NPC: t('Make the NPC') }[yields] : t('Write the Aspects')}
        </Button>
      </Row>
    </Stack>
  )
}
