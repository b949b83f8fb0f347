// What one pointer does on the map, from its press to its release, for each tool. Panning is the camera's.
import simplify from 'simplify-js'

import { PingMapDocument } from '~/api/generated/features/map/map'
import { signal } from '~/api/socket'
import { t } from '~/i18n'
import { entitiesOf } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { makeMove, offers } from '~/table/moves/makeMove'
import { toast } from '~/ui/toast'

import type { Board, Nib, Sketch } from './board'
import type { GameMap, Point, Token } from './entities'
import { fogGesture } from './fog/painting'
import { isUnderFog } from './fog/revealed'
import { distance, gridFromBox, onMap, pointsInText, snap } from './geometry'
import { pickUp } from './holds'
import { askForLabel } from './LabelDialog'
import { groupOf, isSelecting, selectInBox, shifting } from './selection'

const SLIP_PIXELS = 5
const LONG_PRESS_MS = 550
const MOST_POINTS = 500
const LINE_WEIGHT = 6
const SMALLEST_CELL = 4
export const CELLS_IN_ALIGNING_BOX = 3

export interface Gesture {
  /** Called once the pointer has gone farther than a finger slips. */
  move?: (point: Point, event: PointerEvent) => void
  end?: (point: Point, event: PointerEvent, hasMoved: boolean) => void
  cancel?: () => void
}

interface Press {
  board: Board
  map: GameMap
  at: Point
  event: PointerEvent
}

export function ping(map: GameMap, point: Point) {
  if (!offers(map, 'pingMap')) return
  const at = onMap(map, point)
  signal(PingMapDocument, { input: { ...whereAmI(), mapId: map.id, ...at } })
  if (!map.secret && isUnderFog(map, at)) toast(t('Only the GM sees a ping in the fog.'))
}

export function tokenUnder(target: EventTarget | null) {
  const id = target instanceof Element && target.closest<HTMLElement>('[data-token]')?.dataset.token
  return id ? entitiesOf('MapToken').find((token) => token.id === id) : undefined
}

function carrying({ board, map, at }: Press, token: Token): Gesture {
  const shifted = shifting(map, groupOf(board, token))
  const under = (point: Point, snaps = false) => shifted({ x: point.x - at.x, y: point.y - at.y }, snaps)
  let held: ReturnType<typeof pickUp> | undefined
  return {
    move: (point) => (held ??= pickUp(under(at))).carryTo(under(point)),
    end: (point, event) => held?.drop(under(point, !event.altKey)),
    cancel: () => held?.putBack(),
  }
}

function boxing({ board, map, at }: Press): Gesture {
  const cancel = () => board.setState({ selectionBox: undefined })
  return {
    move: (point) => board.setState({ selectionBox: [at, point] }),
    end(point, _event, hasMoved) {
      cancel()
      if (hasMoved) selectInBox(board, map, at, point)
    },
    cancel,
  }
}

function pressingLong({ map, at }: Press): Gesture {
  const timer = setTimeout(ping, LONG_PRESS_MS, map, at)
  const cancel = () => clearTimeout(timer)
  return { move: cancel, end: cancel, cancel }
}

function measuring({ board, map, at, event }: Press): Gesture {
  const settled = (point: Point, { altKey }: PointerEvent) => (altKey ? onMap(map, point) : snap(map, point))
  const from = settled(at, event)
  // Two presses measure too, for those who cannot drag.
  const [earlier, later] = board.getState().ruler ?? []
  const start = earlier && earlier === later ? earlier : from
  return {
    move: (point, event) => board.setState({ ruler: [from, settled(point, event)] }),
    end: (_point, _event, hasMoved) => hasMoved || board.setState({ ruler: [start, from] }),
  }
}

function erasing({ event }: Press): Gesture {
  const tried = new Set<string>()
  function eraseUnder({ clientX, clientY }: PointerEvent) {
    const id = document.elementFromPoint(clientX, clientY)?.closest<SVGElement>('[data-erasable]')?.dataset.erasable
    if (!id || tried.has(id)) return
    tried.add(id)
    void makeMove('eraseDrawing', { drawingId: id })
  }
  return {
    move: (_point, event) => eraseUnder(event),
    end: (_point, _event, hasMoved) => hasMoved || eraseUnder(event),
  }
}

const KINDS: Partial<Record<Nib, Sketch['drawingKind']>> = { box: 'BOX', ellipse: 'ELLIPSE' }

function drawing({ board, map, at }: Press): Gesture {
  const { pen, camera } = board.getState()
  const drawingKind = KINDS[pen.nib] ?? 'LINE'
  const look = { drawingKind, ink: pen.ink, weight: LINE_WEIGHT, filled: pen.filled && pen.nib !== 'straight' }
  const start = onMap(map, at)
  let points = [start]
  return {
    move(point) {
      points = [...(pen.nib === 'free' ? points : [start]), onMap(map, point)]
      board.setState({ sketch: { ...look, drawnPoints: pointsInText(points), lettering: '', secret: pen.hidden } })
    },
    async end(_point, _event, hasMoved) {
      if (!hasMoved) return
      const { sketch } = board.getState()
      let tolerance = 0.7 / (camera?.scale ?? 1)
      do points = simplify(points, tolerance)
      while (points.length > MOST_POINTS && (tolerance *= 1.5))
      await makeMove('drawOnMap', { mapId: map.id, points, hidden: pen.hidden, ...look })
      if (board.getState().sketch === sketch) board.setState({ sketch: undefined })
    },
    cancel: () => board.setState({ sketch: undefined }),
  }
}

function aligning({ board, at }: Press): Gesture {
  return {
    move(point) {
      const grid = gridFromBox(at, point, CELLS_IN_ALIGNING_BOX)
      if (grid.cellSize >= SMALLEST_CELL) board.setState({ trialGrid: { gridKind: 'SQUARE', ...grid } })
    },
  }
}

function gestureFor(press: Press): Gesture {
  const { board, map, at, event } = press
  const { tool, pen } = board.getState()
  const onTap = (act: () => void): Gesture => ({ end: (_point, _event, hasMoved) => hasMoved || act() })
  if (tool === 'ping') return onTap(() => ping(map, at))
  if (tool === 'ruler') return measuring(press)
  if (tool === 'fog') return fogGesture(board, map, at)
  if (tool === 'align') return aligning(press)
  if (tool === 'draw' && pen.nib === 'label') return onTap(() => askForLabel(board, map, onMap(map, at)))
  if (tool === 'draw') return pen.nib === 'eraser' ? erasing(press) : drawing(press)
  const token = tokenUnder(event.target)
  if (token && offers(token, 'moveToken')) return carrying(press, token)
  return isSelecting(board, map, event) ? boxing(press) : pressingLong(press)
}

/** Follows a press until it is released. A second finger, or Escape, calls it off. */
export function followPress(board: Board, map: GameMap, press: PointerEvent) {
  const { camera } = board.getState()
  if (!camera || !press.isPrimary || press.button !== 0) return
  const gesture = gestureFor({ board, map, at: camera.pointOf(press), event: press })
  const following = new AbortController()
  const listening = { signal: following.signal, capture: true }
  let hasMoved = false

  function onMove(event: PointerEvent) {
    if (!camera || event.pointerId !== press.pointerId) return
    hasMoved ||= distance(press, event) > SLIP_PIXELS
    if (hasMoved) gesture.move?.(camera.pointOf(event), event)
  }
  function onRelease(event: PointerEvent) {
    if (!camera || event.pointerId !== press.pointerId) return
    following.abort()
    if (hasMoved) swallowClick()
    gesture.end?.(camera.pointOf(event), event, hasMoved)
  }
  function cancel() {
    following.abort()
    gesture.cancel?.()
  }
  addEventListener('pointermove', onMove, listening)
  addEventListener('pointerup', onRelease, listening)
  addEventListener('pointercancel', cancel, listening)
  addEventListener('pointerdown', cancel, listening)
  addEventListener('blur', cancel, { signal: following.signal })
  addEventListener('keydown', (event) => event.key === 'Escape' && cancel(), listening)
}

/** The click that ends a drag is not a press on the token. */
function swallowClick() {
  const swallow = (event: Event) => event.stopPropagation()
  addEventListener('click', swallow, { capture: true, once: true })
  setTimeout(() => removeEventListener('click', swallow, { capture: true }))
}
