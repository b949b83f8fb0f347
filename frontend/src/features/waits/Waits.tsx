import { ArrowRightLeft, Hourglass } from 'lucide-react'
import { useEffect, useRef } from 'react'

import { go, tableHref } from '~/app/routes'
import { startSession } from '~/features/sessions/SessionControls'
import { listOf, t } from '~/i18n'
import { usePlugins } from '~/table/game'
import type { Wait } from '~/table/live/entities'
import { useEntities, useMySeat, useTable } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { openPanel, showOnStage } from '~/table/navigation'
import { announce } from '~/ui/announce'
import { Button } from '~/ui/Button'

import styles from './Waits.module.css'

const capitalised = (phrase: string) => phrase.charAt(0).toLocaleUpperCase() + phrase.slice(1)

/** The one place that says what waits for you, and whom the table waits for. */
export function Waits() {
  const me = useMySeat()
  const waits = useEntities('Wait')
  const mine = waits.filter((wait) => wait.waitsForSeatId === me.id)
  const others = useEntities(
    'Seat',
    (seat) => seat.id !== me.id && waits.some((wait) => wait.waitsForSeatId === seat.id),
  )
  const promptsFor = (seatId: string) =>
    listOf([...new Set(waits.filter((wait) => wait.waitsForSeatId === seatId).map((wait) => wait.waitPrompt))])

  const myPrompts = promptsFor(me.id)
  useEffect(() => {
    if (myPrompts) announce(t('The table waits for you to {prompt}.', { prompt: myPrompts }))
  }, [myPrompts])

  return (
    <section className={styles.waits} aria-label={t('What waits')} data-mine={mine.length > 0 || undefined}>
      {mine.length > 0 && <strong className={styles.yours}>{t('Your move')}</strong>}
      {[...new Set(mine.map((wait) => wait.waitPrompt))].map((prompt) => (
        <Attend key={prompt} prompt={prompt} waits={mine.filter((wait) => wait.waitPrompt === prompt)} />
      ))}
      {others.map((seat) => {
        const who = { name: seat.name, prompt: promptsFor(seat.id) }
        return me.sharedWithSeatIds.includes(seat.id) ? (
          <SwitchTo key={seat.id} seatId={seat.id} label={t('As {name}: {prompt}', who)} />
        ) : (
          <p key={seat.id}>
            <Hourglass aria-hidden />
            {t('Waiting for {name} to {prompt}', who)}
          </p>
        )
      })}
      {waits.length === 0 && <NextStep />}
    </section>
  )
}

/** One button for all the waits of a kind. Each press goes to the next. */
function Attend({ prompt, waits }: { prompt: string; waits: Wait[] }) {
  const { game } = usePlugins()
  const presses = useRef(0)
  function attend() {
    const wait = waits[presses.current++ % waits.length]
    if (wait && !game?.onWait?.(wait)) showOnStage(wait.waitSubjectId)
  }
  return (
    <Button size="sm" variant="primary" onPress={attend}>
      {capitalised(prompt)}
      {waits.length > 1 && ` (${waits.length})`}
    </Button>
  )
}

/** A wait for another of this person's seats leads to that seat. */
function SwitchTo({ seatId, label }: { seatId: string; label: string }) {
  const { id } = useTable()
  return (
    <Button size="sm" icon={ArrowRightLeft} onPress={() => go(tableHref(id, seatId))}>
      {label}
    </Button>
  )
}

/** With no move open, what a newcomer would do next. */
function NextStep() {
  const table = useTable()
  const me = useMySeat()
  const isAlone = useEntities('Seat').length === 1
  const hasCharacter =
    useEntities('Character', ({ seatId, presence }) => seatId === me.id && presence !== 'RETIRED').length > 0

  const step = (sentence: string, action: string, onPress: () => unknown) => (
    <>
      <p>{sentence}</p>
      <Button size="sm" variant="primary" onPress={onPress}>
        {action}
      </Button>
    </>
  )
  if (offers(table, 'createInvite') && isAlone)
    return step(t('The table is set.'), t('Invite your players'), () => openPanel('invites'))
  if (offers(table, 'createCharacter') && !hasCharacter)
    return step(t('Who will you be?'), t('Make your character'), () => openPanel('newCharacter'))
  if (table.session) return <p>{t('No move is waiting. On with the story.')}</p>
  if (offers(table, 'startSession')) return step(t('Is everyone ready?'), t('Start the session'), startSession)
  return <p>{t('The GM has yet to start a session.')}</p>
}
