// What the fog leaves open, as the server's tiles have it.
import { entitiesOf } from '~/table/live/hooks'

import type { GameMap, Point } from '../entities'

let context: CanvasRenderingContext2D | null | undefined

export function pathHolds(path: string, { x, y }: Point) {
  context ??= document.createElement('canvas').getContext('2d')
  return !!context?.isPointInPath(new Path2D(path), x, y, 'evenodd')
}

/** For telling people what they point at. The server alone decides what they are sent. */
export function isUnderFog(map: GameMap, point: Point) {
  const { x, y } = point
  const near = entitiesOf('FogTile').filter(
    ({ mapId, left, top, width, height }) =>
      mapId === map.id && x >= left && x <= left + width && y >= top && y <= top + height,
  )
  return map.fogged && !near.some((tile) => pathHolds(tile.revealed, point))
}
