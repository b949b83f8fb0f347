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

export interface Place extends Point {
  tokenId: string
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

function tell([first]: readonly Place[]) {
  if (first) signal(DragTokenDocument, { input: { ...whereAmI(), ...first } })
}

function holdAll(places: readonly Place[], letGoAfter?: number) {
  for (const { tokenId, x, y } of places) set(tokenId, { x, y, by: 'me' }, letGoAfter)
}

/** Picks tokens up. Others see the first one move until they are dropped or put back, which keeps signals few. */
export function pickUp(from: readonly Place[]) {
  let [at, told, toldAt] = [from, from, 0]
  const telling = setInterval(() => {
    if (at === told && performance.now() - toldAt < STILL_HOLDING_EVERY_MS) return
    ;[told, toldAt] = [at, performance.now()]
    tell(at)
  }, SIGNAL_EVERY_MS)

  return {
    carryTo(places: readonly Place[]) {
      at = places
      holdAll(places)
    },
    drop(places: Place[]) {
      clearInterval(telling)
      tell(places)
      setDown(places)
    },
    putBack() {
      clearInterval(telling)
      tell(from)
      // Through its own echo, which would otherwise carry it off again.
      holdAll(from, STRAGGLERS_MS)
    },
  }
}

function send(places: Place[]) {
  const [only, second] = places
  if (!only || second) return makeMove('moveTokens', { places })
  const now = Date.now()
  const dueAt = now - lastSetDownAt < MOVE_EVERY_MS ? Math.ceil(now / MOVE_EVERY_MS) * MOVE_EVERY_MS : undefined
  lastSetDownAt = now
  return makeMove('moveToken', only, { replaces: { tokenId: only.tokenId }, dueAt })
}

/** Moves tokens at once on this screen. One token's move that is overtaken before it is sent is not sent. */
export function setDown(places: Place[]) {
  holdAll(places)
  const held = places.map(({ tokenId }) => holds.get(tokenId))
  void send(places).then((answer) => {
    if (answer.ok) noteTokenMove(places.map(({ tokenId }) => tokenId))
    for (const [index, { tokenId, x, y }] of places.entries()) {
      if (holds.get(tokenId) !== held[index]) continue
      const token = entitiesOf('MapToken').find(({ id }) => id === tokenId)
      const awaitsFrame = answer.ok && (token?.x !== x || token.y !== y)
      if (awaitsFrame) set(tokenId, { x, y, by: 'another' }, LET_GO_AFTER_MS)
      else set(tokenId)
    }
  })
}
