import {
  Brush,
  Check,
  CloudFog,
  CloudOff,
  DoorOpen,
  Eye,
  EyeOff,
  Pentagon,
  ScanEye,
  Square,
  Undo2,
  X,
} from 'lucide-react'

import { go, tableHref } from '~/app/routes'
import { t } from '~/i18n'
import { useEntity, useTable } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'
import { Menu, MenuItem, MenuSeparator } from '~/ui/Menu'
import { Hint } from '~/ui/Text'

import { useBoard, useBoardState } from '../board'
import type { GameMap } from '../entities'
import styles from './Fog.module.css'
import { finishPolygon, setFog, shapeOf, undoFog } from './painting'
import type { FogPen } from './shapes'

const BRUSH_CELLS = [0.5, 1, 2, 4]

function FogMenu({ map }: { map: GameMap }) {
  const table = useTable()
  const previewId = useEntity('Seat', (seat) => seat.role === 'PLAYER' && seat.previewId)?.previewId
  const input = { mapId: map.id }
  const cannotView = map.secret
    ? t('The players do not see this map yet.')
    : !previewId && t('No player has a seat yet.')
  return (
    <Menu label={t('More actions for the fog')}>
      <MenuItem
        icon={ScanEye}
        refusal={cannotView || undefined}
        onAction={() => go(tableHref(table.id, previewId ?? undefined))}
      >
        {t('View as a player')}
      </MenuItem>
      <MenuSeparator />
      <MoveMenuItem on={map} move="fogMap" input={input} icon={CloudFog}>
        {t('Cover everything')}
      </MoveMenuItem>
      <MoveMenuItem
        on={map}
        move="unfogMap"
        input={input}
        icon={CloudOff}
        danger
        ask={{
          title: t('Remove the fog?'),
          body: t('Whenever the map is shown, the players will get all of it. This cannot be undone.'),
          action: t('Remove the fog'),
          danger: true,
        }}
      >
        {t('Remove the fog')}
      </MoveMenuItem>
    </Menu>
  )
}

/** The choices that go with the fog tool. */
export function FogOptions({ map }: { map: GameMap }) {
  const board = useBoard()
  const pen = useBoardState((state) => state.fog.pen)
  const isUnderWay = useBoardState((state) => state.fog.corners.length > 0)
  if (!map.fogged) {
    return (
      <>
        <MoveButton on={map} move="fogMap" input={{ mapId: map.id }} size="sm" variant="primary" icon={CloudFog}>
          {t('Cover the map with fog')}
        </MoveButton>
        <Hint className={styles.hint}>{t('The players are then sent only what you reveal.')}</Hint>
      </>
    )
  }

  const inHand = shapeOf(map, pen)
  const set = (change: Partial<FogPen>) =>
    setFog(board, { pen: { ...pen, ...change }, ...(change.shape && { corners: [] }) })
  const shapes = [
    { shape: 'room', icon: DoorOpen, label: t('Room'), hint: t('Press inside a room.') },
    { shape: 'box', icon: Square, label: t('Box'), hint: t('Drag a box, or press two of its corners.') },
    { shape: 'polygon', icon: Pentagon, label: t('Polygon'), hint: t('Press each corner, then the first again.') },
    { shape: 'brush', icon: Brush, label: t('Brush'), hint: '' },
  ] as const
  const hint = shapes.find(({ shape }) => shape === inHand)?.hint
  return (
    <>
      <Row gap={0}>
        {[false, true].map((isCovering) => (
          <Button
            key={String(isCovering)}
            size="sm"
            variant="quiet"
            icon={isCovering ? EyeOff : Eye}
            aria-pressed={isCovering === pen.isCovering}
            onPress={() => set({ isCovering })}
          >
            {isCovering ? t('Cover') : t('Reveal')}
          </Button>
        ))}
        <Button
          size="sm"
          icon={Undo2}
          label={t('Undo the last change of the fog')}
          refusal={offers(map, 'undoFogChange') ? null : t('There is nothing to undo.')}
          onPress={() => undoFog(map)}
        />
        <FogMenu map={map} />
      </Row>
      <Row gap={0}>
        {shapes
          .filter(({ shape }) => shape !== 'room' || offers(map, 'revealMapRoom'))
          .map(({ shape, icon, label }) => (
            <Button
              key={shape}
              size="sm"
              {...{ icon, label }}
              aria-pressed={shape === inHand}
              onPress={() => set({ shape })}
            />
          ))}
      </Row>
      {inHand === 'brush' && (
        <Row gap={0}>
          {BRUSH_CELLS.map((cells) => (
            <Button
              key={cells}
              size="sm"
              variant="quiet"
              aria-label={t('Width of the brush in cells: {cells, number}', { cells })}
              aria-pressed={cells === pen.brushCells}
              onPress={() => set({ brushCells: cells })}
            >
              {cells === 0.5 ? '½' : cells}
            </Button>
          ))}
        </Row>
      )}
      {inHand === 'polygon' && isUnderWay ? (
        <Row gap={0}>
          <Button size="sm" icon={Check} label={t('Finish the polygon')} onPress={() => finishPolygon(board, map)} />
          <Button size="sm" icon={X} label={t('Discard the polygon')} onPress={() => setFog(board, { corners: [] })} />
        </Row>
      ) : (
        hint && <Hint className={styles.hint}>{hint}</Hint>
      )}
    </>
  )
}
