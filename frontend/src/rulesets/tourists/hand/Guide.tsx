import { X } from 'lucide-react'
import { useEffect, useRef } from 'react'

import { rich, t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { refusalOf } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'

import { useHolders } from '../aspects/holders'
import { InlineCard } from '../cards/Card'
import { useFace } from '../cards/faces'
import { GameTerm } from '../GameTerm'
import styles from './Dock.module.css'
import { compels, reaches, usePlay } from './hands'
import { choose, stopPlaying } from './playing'

/** Brings the next thing to choose into view, and under the keyboard. */
function useLeadTo(step: string | undefined, hasChoices: boolean) {
  useEffect(() => {
    const next = document.querySelector<HTMLElement>(
      `main [data-step="${step}"] :is([data-choice], [data-choices] button, [draggable] button)`,
    )
    next?.focus({ preventScroll: true })
    next?.closest('[data-step]')?.scrollIntoView({ block: 'nearest' })
    next?.scrollIntoView({ block: 'nearest' })
  }, [step, hasChoices])
}

/** Says what to press next, from the first choice to the last. */
export function Guide() {
  const { fitting, hand, card, aspect, target, step } = usePlay()
  const face = useFace(card?.key ?? '')
  const holders = useHolders()
  const canCover = useEntities('Challenge').some((challenge) => hand && reaches(hand, challenge))
  const canCompel = !!hand && compels(hand)
  const guide = useRef<HTMLDivElement>(null)
  // The GM's tray may be drawn a moment after its Compel is aimed.
  useLeadTo(
    step,
    fitting.some(({ cards }) => cards.length > 0),
  )
  useEffect(() => {
    const onKeyDown = ({ key, target }: KeyboardEvent) => {
      if (key === 'Escape' && target instanceof Node && guide.current?.closest('main')?.contains(target)) stopPlaying()
    }
    document.addEventListener('keydown', onKeyDown, true)
    return () => document.removeEventListener('keydown', onKeyDown, true)
  }, [])

  const terms = { trick: <GameTerm key="trick" of="trick" />, compel: <GameTerm key="compel" of="compel" /> }
  function instruction() {
    if (step === 'card') {
      const name = holders.find(({ id }) => target?.kind === 'compel' && id === target.holderId)?.name
      return name
        ? rich('Pick a card to {compel} <bdi>{name}</bdi>.', { ...terms, name })
        : rich('Pick a card for the {trick}.', terms)
    }
    if (step === 'aspect') return t('Now pick an Aspect.')
    if (!canCompel) return rich('Now pick the card to cover with your {trick}.', terms)
    return canCover
      ? rich('Cover a card for a {trick}, or {compel}:', terms)
      : rich('Whom or what does the {compel} fall on?', terms)
  }

  return (
    <div className={styles.guide} ref={guide}>
      <div className={styles.words}>
        {card && (
          <p className={styles.chosen}>
            <InlineCard card={card} text={face?.title} />
            {aspect && <bdi>{aspect.text}</bdi>}
          </p>
        )}
        <p role="status" className={styles.instruction}>
          {instruction()}
        </p>
        {step === 'aspect' && face && (
          <p className={styles.reading} dir="auto">
            {face.uprightReading}
          </p>
        )}
      </div>
      <Button size="sm" icon={X} label={t('Put the card back')} onPress={stopPlaying} />
      {(step === 'target' || step === 'narration') && canCompel && (
        <div role="group" aria-label={t('Compel')} className={styles.targets} data-step="target">
          {holders
            .filter(({ isOffstage, secret }) => !isOffstage && !secret)
            .map(({ id, name }) => (
              <Button
                key={id}
                size="sm"
                data-choice
                refusal={refusalOf(hand.source, 'offerCompel')}
                onPress={() => choose({ target: { kind: 'compel', holderId: id } })}
              >
                <bdi>{name}</bdi>
              </Button>
            ))}
        </div>
      )}
    </div>
  )
}
