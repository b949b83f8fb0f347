// The keyboard on the map: on a token it moves the token, and elsewhere the view.
import type { KeyboardEvent } from 'react'

import { t } from '~/i18n'
import { offers } from '~/table/moves/makeMove'
import { announce } from '~/ui/announce'
import { toast } from '~/ui/toast'

import { type Board, takeUp } from './board'
import type { GameMap, Point, Token } from './entities'
import { fogAction } from './fog/painting'
import { cellName, onMap } from './geometry'
import { ping, tokenUnder } from './gestures'
import { holdOf, setDown } from './holds'
import { askForLabel } from './LabelDialog'
import { groupOf, select, shifting } from './selection'

export const ZOOM_STEP = 1.4
const PAN_PIXELS = 80
const FINE_STEP = 0.2

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** Moves tokens by a cell, or by a fifth of one, and says where the first now is. */
export function step(map: GameMap, tokens: readonly Token[], way: Point, isFine = false) {
  const length = map.cellSize * (isFine ? FINE_STEP : 1)
  const places = shifting(map, tokens)({ x: way.x * length, y: way.y * length }, !isFine)
  setDown(places)
  const [first] = places
  if (first) announce(cellName(map, first), 'assertive')
  return first
}

function actionFor(board: Board, map: GameMap, { key, shiftKey, repeat, target }: KeyboardEvent) {
  const { camera, tool, pen, selectedIds } = board.getState()
  const token = tokenUnder(target)
  const here = token ? (holdOf(token.id) ?? token) : camera?.middle
  const way = ARROWS[key]
  if (!camera || !here) return
  if (way && token && offers(token, 'moveToken')) {
    const group = groupOf(board, token)
    // A group's moves do not replace one another, so a key that is held down would use up the seat's allowance.
    return () => (repeat && group.length > 1) || camera.reveal(step(map, group, way, shiftKey) ?? here)
  }
  if (way && token) return () => announce(t('You cannot move this token.'))
  if (way) return () => camera.panBy(way.x * PAN_PIXELS, way.y * PAN_PIXELS)
  if (key === '+' || key === '=') return () => camera.zoomBy(ZOOM_STEP)
  if (key === '-') return () => camera.zoomBy(1 / ZOOM_STEP)
  if (key === '0') return () => camera.fit()
  if (key.toLowerCase() === 'p' && token?.secret) return () => toast(t('A ping would give away a hidden token.'))
  if (key.toLowerCase() === 'p' || (key === 'Enter' && tool === 'ping')) return () => ping(map, here)
  if (key === 'Escape' && selectedIds.length) return () => select(board, [])
  if (key === 'Escape' && tool !== 'move') return () => takeUp(board, 'move')
  if (key === 'Enter' && tool === 'draw' && pen.nib === 'label') return () => askForLabel(board, map, onMap(map, here))
}

export function onMapKey(board: Board, map: GameMap, event: KeyboardEvent) {
  const usual = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(board, map, event)
  const act = fogAction(board, map, event, ARROWS[event.key]) ?? usual
  if (!act) return
  event.preventDefault()
  act()
}
