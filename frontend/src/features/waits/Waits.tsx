import { ArrowRightLeft, Hourglass } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'

import { go, tableHref } from '~/app/routes'
import { listOf, t } from '~/i18n'
import { usePlugins } from '~/table/game'
import type { Seat, Wait } from '~/table/live/entities'
import { useEntities, useMySeat, useTable } from '~/table/live/hooks'
import { showOnStage } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { announce } from '~/ui/announce'
import { Button } from '~/ui/Button'
import { useIsPhone } from '~/ui/media'
import { Popover } from '~/ui/Popover'

import { NextStep } from './NextStep'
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

  const whoFor = (seat: Seat) => ({ name: seat.name, prompt: promptsFor(seat.id) })
  const isMineToo = (seat: Seat) => me.sharedWithSeatIds.includes(seat.id)
  const awaited = others
    .filter((seat) => !isMineToo(seat))
    .map((seat) => (
      <p key={seat.id} className={styles.awaited}>
        <Hourglass aria-hidden />
        {t('Waiting for {name} to {prompt}', whoFor(seat))}
      </p>
    ))
  // On a phone the stage needs the height, so your own move keeps the one line.
  const isFolded = useIsPhone() && mine.length > 0 && awaited.length > 0

  const myPrompts = promptsFor(me.id)
  useEffect(() => {
    if (myPrompts) announce(t('The table waits for you to {prompt}.', { prompt: myPrompts }))
  }, [myPrompts])

  return (
    <section className={styles.waits} aria-label={t('What waits')} data-mine={mine.length > 0 || undefined}>
      <div className={styles.lines}>
        {mine.length > 0 && <strong className={styles.yours}>{t('Your move')}</strong>}
        {[...new Set(mine.map((wait) => wait.waitPrompt))].map((prompt) => (
          <Attend key={prompt} prompt={prompt} waits={mine.filter((wait) => wait.waitPrompt === prompt)} />
        ))}
        {mine.length === 0 && <NextStep isTableIdle={waits.length === 0} />}
        {others.filter(isMineToo).map((seat) => (
          <SwitchTo key={seat.id} seatId={seat.id} label={t('As {name}: {prompt}', whoFor(seat))} />
        ))}
        {isFolded ? <Folded>{awaited}</Folded> : awaited}
        {mine.length === 0 && awaited.length > 0 && <Slot name="WaitingForOthers" />}
      </div>
      <Slot name="BesideWaits" />
    </section>
  )
}

function Folded({ children }: { children: ReactNode[] }) {
  const label = t('{count, plural, one {Waiting for # other} other {Waiting for # others}}', { count: children.length })
  const trigger = (
    <Button size="sm" variant="quiet" icon={Hourglass} aria-label={label} className={styles.folded}>
      {children.length}
    </Button>
  )
  return (
    <Popover label={label} trigger={trigger}>
      {children}
    </Popover>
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
