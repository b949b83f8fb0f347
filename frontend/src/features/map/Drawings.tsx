import { memo } from 'react'

import { useEntities } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'

import { type Sketch, useBoardState } from './board'
import styles from './Drawings.module.css'
import type { GameMap } from './entities'
import { pointsIn } from './geometry'
import inks from './inks.module.css'
import viewport from './Viewport.module.css'

function Outline({ drawing, className }: { drawing: Sketch; className?: string }) {
  const { drawingKind, drawnPoints, filled, clipped } = drawing
  if (clipped) {
    return (
      <>
        <path className={className} d={clipped.fill} fillRule="evenodd" stroke="none" />
        <path className={className} d={clipped.strokes} fill="none" />
      </>
    )
  }
  if (drawingKind === 'LINE') {
    const Line = filled ? 'polygon' : 'polyline'
    return <Line className={className} points={drawnPoints} />
  }
  const [from, to] = pointsIn(drawnPoints)
  if (!from || !to) return null
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)]
  const [width, height] = [Math.abs(to.x - from.x) || 1, Math.abs(to.y - from.y) || 1]
  if (drawingKind === 'BOX') return <rect className={className} {...{ x, y, width, height }} />
  if (drawingKind !== 'ELLIPSE') return null
  return <ellipse className={className} cx={x + width / 2} cy={y + height / 2} rx={width / 2} ry={height / 2} />
}

const Mark = memo(function Mark(props: { drawing: Sketch; cellSize: number; erasableId?: string }) {
  const { drawing, cellSize, erasableId } = props
  const size = (drawing.weight * cellSize) / 100
  const [at] = drawing.drawingKind === 'LABEL' ? pointsIn(drawing.drawnPoints) : []
  return (
    <g
      className={`${styles.mark} ${inks.inked}`}
      data-ink={drawing.ink}
      data-filled={drawing.filled || !!drawing.clipped?.fill || undefined}
      data-secret={drawing.secret || undefined}
      data-erasable={erasableId}
      strokeWidth={at ? size / 5 : size}
      strokeDasharray={drawing.secret && !at ? `${size * 2} ${size * 2.5}` : undefined}
    >
      {at ? (
        <text {...at} fontSize={size}>
          {drawing.lettering}
        </text>
      ) : (
        <>
          <Outline drawing={drawing} />
          {erasableId && <Outline drawing={drawing} className={styles.reach} />}
        </>
      )}
    </g>
  )
})

function InHand({ cellSize }: { cellSize: number }) {
  const sketch = useBoardState((state) => state.sketch)
  return sketch && <Mark drawing={sketch} cellSize={cellSize} />
}

export function Drawings({ map }: { map: GameMap }) {
  const drawings = useEntities('Drawing', (drawing) => drawing.mapId === map.id)
  const isErasing = useBoardState((state) => state.tool === 'draw' && state.pen.nib === 'eraser')
  return (
    <svg className={viewport.sheet} aria-hidden>
      {drawings.map((drawing) => (
        <Mark
          key={drawing.id}
          drawing={drawing}
          cellSize={map.cellSize}
          erasableId={isErasing && offers(drawing, 'eraseDrawing') ? drawing.id : undefined}
        />
      ))}
      <InHand cellSize={map.cellSize} />
    </svg>
  )
}
