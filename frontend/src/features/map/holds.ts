// Where a token is drawn while someone holds it, or while its move is on the way. This bypasses React.
import { DragTokenDocument } from '~/api/generated/features/map/map'
import { signal } from '~/api/socket'
import { noteTokenMove } from '~/features/mistakes/lastDeed'
import { entitiesOf } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { makeMove } from '~/table/moves/makeMove'

import type { Point } from './entities'

const SIGNAL_EVERY_MS = 70
/** An arrow key that is held down must not use up the seat's allowance of moves. */
const MOVE_EVERY_MS = 120
const STILL_HOLDING_EVERY_MS = 1000
const LET_GO_AFTER_MS = 3000
/** Signals and frames take different paths, so the end of a drag can arrive just after its move. */
const STRAGGLERS_MS = 250

type Timer = ReturnType<typeof setTimeout>

export interface Hold extends Point {
  by: 'me' | 'another'
}

const holds = new Map<string, Hold>()
const watchers = new Map<string, () => void>()
const timers = new Map<string, Timer>()
const movedAt = new Map<string, number>()
let lastSetDownAt = 0

function set(id: string, hold?: Hold, letGoAfter?: number) {
  clearTimeout(timers.get(id))
  timers.delete(id)
  if (hold) holds.set(id, hold)
  else holds.delete(id)
  if (letGoAfter) timers.set(id, setTimeout(set, letGoAfter, id))
  watchers.get(id)?.()
}

export const holdOf = (id: string) => holds.get(id)

export function watch(id: string, draw: () => void) {
  watchers.set(id, draw)
  draw()
  return () => void watchers.delete(id)
}

export function heardDrag(id: string, { x, y }: Point) {
  const isStraggler = performance.now() - (movedAt.get(id) ?? -Infinity) < STRAGGLERS_MS
  if (holds.get(id)?.by !== 'me' && !isStraggler) set(id, { x, y, by: 'another' }, LET_GO_AFTER_MS)
}

export function heardMove(id: string) {
  movedAt.set(id, performance.now())
  if (holds.get(id)?.by === 'another') set(id)
}

function tell(tokenId: string, { x, y }: Point) {
  signal(DragTokenDocument, { input: { ...whereAmI(), tokenId, x, y } })
}

/** Picks a token up. Others see it move until it is dropped or put back. */
export function pickUp(id: string, from: Point) {
  let [at, told, toldAt] = [from, from, 0]
  const telling = setInterval(() => {
    if (at === told && performance.now() - toldAt < STILL_HOLDING_EVERY_MS) return
    ;[told, toldAt] = [at, performance.now()]
    tell(id, at)
  }, SIGNAL_EVERY_MS)

  return {
    carryTo(point: Point) {
      at = point
      set(id, { ...point, by: 'me' })
    },
    drop(point: Point) {
      clearInterval(telling)
      tell(id, point)
      setDown(id, point)
    },
    putBack() {
      clearInterval(telling)
      tell(id, from)
      // Through its own echo, which would otherwise carry it off again.
      set(id, { ...from, by: 'me' }, STRAGGLERS_MS)
    },
  }
}

/** Moves a token at once on this screen. A move that is overtaken before it is sent is not sent. */
export function setDown(tokenId: string, { x, y }: Point) {
  const hold: Hold = { x, y, by: 'me' }
  const now = Date.now()
  const dueAt = now - lastSetDownAt < MOVE_EVERY_MS ? Math.ceil(now / MOVE_EVERY_MS) * MOVE_EVERY_MS : undefined
  lastSetDownAt = now
  set(tokenId, hold)
  void makeMove('moveToken', { tokenId, x, y }, { replaces: { tokenId }, dueAt }).then((answer) => {
    if (answer.ok) noteTokenMove(tokenId)
    if (holds.get(tokenId) !== hold) return
    const token = entitiesOf('MapToken').find(({ id }) => id === tokenId)
    const awaitsFrame = answer.ok && (token?.x !== x || token.y !== y)
    if (awaitsFrame) set(tokenId, { x, y, by: 'another' }, LET_GO_AFTER_MS)
    else set(tokenId)
  })
}
