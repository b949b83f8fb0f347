// What the GM sees on the map while the fog tool is in hand: the walls, the shape so far, and the keyboard's place.
import { useEffect, useState } from 'react'

import { useEntity } from '~/table/live/hooks'

import { useBoard, useBoardState } from '../board'
import type { GameMap, Point } from '../entities'
import { pointsInText } from '../geometry'
import viewport from '../Viewport.module.css'
import styles from './Fog.module.css'
import { brushWidthOf, cursorOf, shapeOf } from './painting'
import { pathHolds } from './revealed'
import { boxOfCells, type Outline } from './shapes'

const CORNER_PIXELS = 6

function Shape({ points, brushWidth, isCovering }: Outline) {
  const tint = { className: styles.shape, 'data-covering': isCovering || undefined }
  const text = pointsInText(points)
  // With its first point twice, so that a dab shows.
  const stroke = pointsInText([...points.slice(0, 1), ...points])
  if (brushWidth) return <polyline {...tint} points={stroke} style={{ fill: 'none' }} strokeWidth={brushWidth} />
  return (
    <>
      <polygon {...tint} points={text} />
      <polygon className={styles.halo} points={text} />
      <polygon className={styles.edge} points={text} />
    </>
  )
}

/** Where the mouse is on the map. A finger has no such place. */
function useHovered() {
  const camera = useBoardState((state) => state.camera)
  const [point, setPoint] = useState<Point>()
  useEffect(() => {
    function follow(event: PointerEvent) {
      const isOver = event.target instanceof Element && event.target.matches('[data-tool=fog], [data-tool=fog] *')
      setPoint(isOver && event.pointerType !== 'touch' && !event.buttons ? camera?.pointOf(event) : undefined)
    }
    addEventListener('pointermove', follow)
    return () => removeEventListener('pointermove', follow)
  }, [camera])
  return point
}

function InHand({ map, rooms }: { map: GameMap; rooms: string[] }) {
  const { pen, corners, inHand, sent, cursor } = useBoardState((state) => state.fog)
  const scale = useBoardState((state) => state.scale)
  const hovered = useHovered()
  const { x, y } = cursorOf(useBoard(), map)
  const [shape, aim, first, { isCovering }] = [shapeOf(map, pen), cursor ?? hovered, corners[0], pen]
  const path = aim ? [...corners, aim] : corners
  const room = shape === 'room' && aim && rooms.find((room) => pathHolds(room, aim))
  const cell = { x: x - map.cellSize / 2, y: y - map.cellSize / 2, width: map.cellSize, height: map.cellSize }
  return (
    <svg className={viewport.sheet} aria-hidden>
      {[...sent, ...(inHand ? [inHand] : [])].map((outline, index) => (
        <Shape key={index} {...outline} />
      ))}
      {room && <path className={styles.room} d={room} />}
      {shape === 'box' && first && <Shape points={boxOfCells(map, first, aim ?? first)} isCovering={isCovering} />}
      {shape === 'polygon' && first && <Shape points={path} isCovering={isCovering} />}
      {shape === 'brush' && <Shape points={path} brushWidth={brushWidthOf(map, pen)} isCovering={isCovering} />}
      {shape === 'polygon' &&
        corners.map(({ x, y }, index) => (
          <circle key={index} className={styles.corner} cx={x} cy={y} r={CORNER_PIXELS / scale} />
        ))}
      <g className={styles.cursor} data-moved={cursor && ''}>
        <rect className={styles.halo} {...cell} />
        <rect className={styles.edge} {...cell} />
        <circle className={styles.corner} cx={x} cy={y} r={CORNER_PIXELS / scale / 2} />
      </g>
    </svg>
  )
}

export function FogGuides({ map }: { map: GameMap }) {
  const plan = useEntity('FloorPlan', (plan) => plan.mapId === map.id)
  return (
    <>
      {plan && (
        <svg className={viewport.sheet} aria-hidden data-fog="walls">
          <path className={styles.halo} d={plan.walls + plan.doors} />
          <path className={styles.walls} d={plan.walls} />
          <path className={styles.doors} d={plan.doors} />
        </svg>
      )}
      <InHand map={map} rooms={plan?.rooms ?? []} />
    </>
  )
}
