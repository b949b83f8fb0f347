// Which roll the tray shows, and which dice are in the air.
import { create } from 'zustand'
import { useShallow } from 'zustand/react/shallow'

import type { LogEntry } from '~/table/live/entities'
import { onNewEntry } from '~/table/live/follow'
import { entitiesOf, useEntities, useMySeat } from '~/table/live/hooks'
import { oldestFirst } from '~/table/live/order'
import { type LiveTable, useLiveTable } from '~/table/live/store'
import { offers, refusalOf } from '~/table/moves/makeMove'

import { TUMBLE_MS } from '../dice/D20'
import type { Roll } from '../entities'

const LINGER_MS = 3200

interface Spotlight {
  /** Null once the person has put the tray away. */
  rollId?: string | null
  /** The roll that was picked out of several that were made in one move. */
  aloneId?: string
  /** The rolls, and the log entries, whose die has yet to land. */
  inTheAir: string[]
  /** The rolls with a throw in the last few seconds. */
  justThrown: string[]
}

const AT_REST = { rollId: undefined, aloneId: undefined, inTheAir: [], justThrown: [] }
export const useSpotlight = create<Spotlight>(() => AT_REST)

export const showInTray = (rollId: string | null) => useSpotlight.setState({ rollId, aloneId: undefined })
export const singleOut = (rollId: string) => useSpotlight.setState({ rollId, aloneId: rollId })
export const useIsInTheAir = (id: string) => useSpotlight(({ inTheAir }) => inTheAir.includes(id))

export const isOpen = (roll: Roll) =>
  ['CALLED', 'PRESENTED', 'AGREED', 'DECIDING'].includes(roll.rollState) || roll.attackBruise === 'AWAITING_GM'

export const hasSecondChance = (roll: Roll) =>
  (['overturnOne', 'tryAgain'] as const).some((move) => offers(roll, move) && !refusalOf(roll, move))

export const newestFirst = (rolls: readonly Roll[]) => [...rolls].sort((a, b) => oldestFirst(b, a))

/** Until something happens or is chosen: a roll that waits for you, or else one that is not settled, or else the newest. */
export function useRollInTray() {
  const rollId = useSpotlight((spotlight) => spotlight.rollId)
  const rolls = newestFirst(useEntities('Roll', ({ id, leftBehind }) => !leftBehind || id === rollId))
  const me = useMySeat()
  const mine = useEntities('Wait', (wait) => wait.waitsForSeatId === me.id).map((wait) => wait.waitSubjectId)
  if (rollId === null) return undefined
  return (
    rolls.find(({ id }) => id === rollId) ??
    rolls.findLast(({ id }) => mine.includes(id)) ??
    rolls.find((roll) => isOpen(roll) || hasSecondChance(roll)) ??
    rolls[0]
  )
}

/** The rolls that were thrown in the same move as the one in the tray, and that one: none unless there are several. */
export function useRollsTogether(roll: Roll | undefined) {
  const isAlone = useSpotlight(({ aloneId }) => aloneId === roll?.id)
  const rollIdOf = ({ event }: LogEntry) => (event.kind === 'DieThrown' && 'rollId' in event ? event.rollId : null)
  const ids = useLiveTable(
    useShallow(({ log }) => {
      const moveId = log.findLast((entry) => rollIdOf(entry) === roll?.id)?.moveId
      return log.filter((entry) => entry.moveId === moveId).map(rollIdOf)
    }),
  )
  const rolls = useEntities('Roll', (other) => !isAlone && ids.includes(other.id) && other.rollVerdict)
  return roll && rolls.length > 1 && rolls.includes(roll) ? [...rolls].sort(oldestFirst) : []
}

function holdFor(list: 'inTheAir' | 'justThrown', id: string, duration: number) {
  useSpotlight.setState((spotlight) => ({ [list]: [...spotlight[list], id] }))
  setTimeout(() => {
    useSpotlight.setState(({ [list]: ids }) => ({ [list]: ids.filter((_, index) => index !== ids.indexOf(id)) }))
  }, duration)
}

function toss(id: string) {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) holdFor('inTheAir', id, TUMBLE_MS)
}

const myWaits = (table: LiveTable) =>
  entitiesOf('Wait', table)
    .filter((wait) => wait.waitsForSeatId === table.seatId)
    .map((wait) => wait.waitSubjectId)

function notice(table: LiveTable, before: LiveTable) {
  if (table.byType.Roll === before.byType.Roll) return
  for (const roll of entitiesOf('Roll', table)) {
    const earlier = before.entities.get(roll.id) as Roll | undefined
    const isThrown = roll.dice.length > (earlier?.dice.length ?? 0)
    if (roll.leftBehind && !earlier?.leftBehind) {
      if (useSpotlight.getState().rollId === roll.id) useSpotlight.setState({ rollId: undefined })
      continue
    }
    if (!isThrown && roll.rollState === earlier?.rollState) continue
    if (isThrown && table.snapshots === before.snapshots) {
      toss(roll.id)
      holdFor('justThrown', roll.id, LINGER_MS)
    }
    // Nobody else's move takes away a roll that you are deciding on.
    const [shown, waits] = [useSpotlight.getState().rollId, myWaits(table)]
    const held = shown
      ? waits.find((id) => id === shown)
      : entitiesOf('Roll', before).find(({ id }) => waits.includes(id))?.id
    showInTray(roll.moves.some(({ name }) => name === 'keepDie') && isThrown ? roll.id : (held ?? roll.id))
  }
}

/** Follows the table's rolls, until the function that it returns is called. */
export function watchRolls() {
  const stopFrames = useLiveTable.subscribe(notice)
  const stopEntries = onNewEntry((entry) => entry.event.kind === 'DieThrown' && toss(entry.id))
  return () => {
    stopFrames()
    stopEntries()
    useSpotlight.setState(AT_REST)
  }
}
