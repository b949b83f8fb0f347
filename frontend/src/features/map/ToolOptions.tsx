import { Circle, Eraser, EyeOff, PaintBucket, Signature, Slash, Square, Type, Undo2 } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities, useIsGm, useMySeat } from '~/table/live/hooks'
import { makeMove } from '~/table/moves/makeMove'
import { usePendingCount } from '~/table/moves/pending'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { type Pen, useBoard, useBoardState } from './board'
import type { GameMap } from './entities'
import { FogOptions } from './fog/FogOptions'
import { GridForm } from './GridForm'
import { InkChoice } from './InkChoice'
import styles from './MapBoard.module.css'

function PenOptions({ map }: { map: GameMap }) {
  const board = useBoard()
  const pen = useBoardState((state) => state.pen)
  const seat = useMySeat()
  const last = useEntities('Drawing', (drawing) => drawing.mapId === map.id && drawing.drawnBySeatId === seat.id).at(-1)
  const isErasing = usePendingCount('eraseDrawing', last ? { drawingId: last.id } : null) > 0
  const set = (change: Partial<Pen>) => board.setState({ pen: { ...pen, ...change } })
  const nibs = [
    { nib: 'free', icon: Signature, label: t('Freehand') },
    { nib: 'straight', icon: Slash, label: t('Straight line') },
    { nib: 'box', icon: Square, label: t('Box') },
    { nib: 'ellipse', icon: Circle, label: t('Ellipse') },
    { nib: 'label', icon: Type, label: t('Label') },
    { nib: 'eraser', icon: Eraser, label: t('Eraser') },
  ] as const
  return (
    <>
      <Row gap={0}>
        {nibs.map(({ nib, ...look }) => (
          <Button key={nib} size="sm" {...look} aria-pressed={nib === pen.nib} onPress={() => set({ nib })} />
        ))}
        <Button
          size="sm"
          icon={Undo2}
          label={t('Erase my last drawing')}
          refusal={last ? null : t('You have drawn nothing on this map.')}
          isPending={isErasing}
          onPress={() => last && makeMove('eraseDrawing', { drawingId: last.id })}
        />
      </Row>
      <InkChoice value={pen.ink} onChange={(ink) => set({ ink })} />
      <Row gap={1}>
        <Button
          size="sm"
          icon={PaintBucket}
          label={t('Fill shapes')}
          aria-pressed={pen.filled}
          onPress={() => set({ filled: !pen.filled })}
        />
        {useIsGm() && (
          <Button
            size="sm"
            icon={EyeOff}
            label={t('Draw in secret')}
            aria-pressed={pen.hidden}
            onPress={() => set({ hidden: !pen.hidden })}
          />
        )}
      </Row>
    </>
  )
}

/** The choices, or the advice, that go with the tool in hand. */
export function ToolOptions({ map }: { map: GameMap }) {
  const tool = useBoardState((state) => state.tool)
  if (tool === 'move' || tool === 'select') return null
  if (tool === 'align') return <GridForm map={map} />
  return (
    <div className={styles.options}>
      {tool === 'draw' && <PenOptions map={map} />}
      {tool === 'fog' && <FogOptions map={map} />}
      {tool === 'ping' && <Hint>{t('Press a place to point it out. A long press does it while moving, too.')}</Hint>}
      {tool === 'ruler' && <Hint>{t('Drag from one place to another, or press each. Only you see the ruler.')}</Hint>}
    </div>
  )
}
