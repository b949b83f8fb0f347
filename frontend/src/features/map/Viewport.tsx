import { type CSSProperties, useEffect, useId, useLayoutEffect, useRef } from 'react'

import { t } from '~/i18n'
import { entitiesOf } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'

import { useBoard, useBoardState } from './board'
import { Camera } from './Camera'
import { Drawings } from './Drawings'
import type { GameMap } from './entities'
import { fogLetsPan } from './fog/painting'
import { followPress, ping, tokenUnder } from './gestures'
import { Ground } from './Ground'
import { onMapKey } from './keys'
import { useLooking } from './looking'
import { Pings } from './Pings'
import { Ruler } from './Ruler'
import { isSelecting } from './selection'
import { SelectionBox } from './SelectionBar'
import { Tokens } from './Tokens'
import styles from './Viewport.module.css'

const MIDDLE_BUTTON = 1
const SMALLEST_CELL_WITH_NAMES = 26

/** The middle of this seat's own tokens, or else of all. */
function whereTheActionIs(map: GameMap) {
  const all = entitiesOf('MapToken').filter((token) => token.mapId === map.id && !token.secret)
  const own = all.filter((token) => offers(token, 'moveToken'))
  const tokens = own.length ? own : all
  const mean = (axis: 'x' | 'y') => tokens.reduce((sum, token) => sum + token[axis], 0) / tokens.length
  return tokens.length ? { x: mean('x'), y: mean('y') } : undefined
}

/** The window on the map. It is mounted anew for each map. */
export function Viewport({ map }: { map: GameMap }) {
  const board = useBoard()
  const scale = useBoardState((state) => state.scale)
  const tool = useBoardState((state) => (state.tool === 'draw' && state.pen.nib === 'eraser' ? 'eraser' : state.tool))
  const camera = useBoardState((state) => state.camera)
  const viewport = useRef<HTMLDivElement>(null)
  const layer = useRef<HTMLDivElement>(null)
  const world = useRef<HTMLDivElement>(null)
  const latestMap = useRef(map)
  latestMap.current = map
  const help = useId()

  useLayoutEffect(() => {
    if (!viewport.current || !layer.current || !world.current) return
    const camera = new Camera(
      {
        viewport: viewport.current,
        layer: layer.current,
        world: world.current,
        pansFrom(event) {
          if (event instanceof MouseEvent && event.button !== 0) return event.button === MIDDLE_BUTTON
          if (isSelecting(board, latestMap.current, event)) return false
          const { tool } = board.getState()
          if (tool === 'fog') return fogLetsPan(board, latestMap.current)
          return tool === 'ping' || (tool === 'move' && !offers(tokenUnder(event.target), 'moveToken'))
        },
        startAt: () => whereTheActionIs(latestMap.current),
        onSettled: (scale) => board.setState({ scale }),
      },
      latestMap.current,
    )
    board.setState({ camera })
    useLooking.setState({ middle: () => camera.middle })
    return () => {
      useLooking.setState({ middle: undefined })
      camera.dispose()
    }
  }, [board])

  useEffect(() => camera?.follow(map), [camera, map])

  const cellOnScreen = scale * map.cellSize
  const measures = { '--cell': map.cellSize, '--scale': scale || 1 } as CSSProperties
  return (
    <div
      ref={viewport}
      className={styles.viewport}
      role="application"
      aria-label={map.name}
      aria-describedby={help}
      tabIndex={0}
      data-tool={tool}
      onPointerDown={(event) => followPress(board, map, event.nativeEvent)}
      onDoubleClick={(event) =>
        tool === 'move' && camera && !tokenUnder(event.target) && ping(map, camera.pointOf(event))
      }
      onKeyDown={(event) => onMapKey(board, map, event)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <p id={help} hidden>
        {tool === 'fog'
          ? t(
              'Arrow keys move the cursor, and Enter presses there. Backspace takes back a corner, and Control Z undoes.',
            )
          : t(
              'Tab goes through the tokens. Arrow keys move a token, or the view. Enter inspects, P pings, plus and minus zoom.',
            )}
      </p>
      <div ref={layer} className={styles.layer}>
        <div
          ref={world}
          className={styles.world}
          style={{ width: map.width, height: map.height, ...measures }}
          data-blank={map.background ? undefined : ''}
          data-far={cellOnScreen < SMALLEST_CELL_WITH_NAMES ? '' : undefined}
        >
          {scale > 0 && (
            <>
              <Ground map={map} scale={scale} />
              <Drawings map={map} />
              <Tokens map={map} isInert={tool !== 'move' && tool !== 'select'} />
              <SelectionBox />
              <Ruler map={map} />
            </>
          )}
          <Pings map={map} />
        </div>
      </div>
    </div>
  )
}
