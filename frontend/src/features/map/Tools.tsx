import {
  CloudFog,
  Hand,
  MapPinPlus,
  Minus,
  Pencil,
  Plus,
  Radar,
  Ruler,
  Scan,
  SquareDashedMousePointer,
} from 'lucide-react'

import { t } from '~/i18n'
import { useIsGm } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'

import { takeUp, useBoard, useBoardState } from './board'
import type { GameMap } from './entities'
import { ZOOM_STEP } from './keys'
import styles from './MapBoard.module.css'
import { placeCharacter, usePlaceable } from './placing'
import { maySelect } from './selection'

export function Tools({ map }: { map: GameMap }) {
  const board = useBoard()
  const inHand = useBoardState((state) => state.tool)
  const tools = [
    { tool: 'move', icon: Hand, name: t('Move'), isOffered: true },
    { tool: 'select', icon: SquareDashedMousePointer, name: t('Select'), isOffered: maySelect(map) },
    { tool: 'ping', icon: Radar, name: t('Ping'), isOffered: offers(map, 'pingMap') },
    { tool: 'ruler', icon: Ruler, name: t('Measure'), isOffered: true },
    { tool: 'draw', icon: Pencil, name: t('Draw|on a map'), isOffered: offers(map, 'drawOnMap') },
    { tool: 'fog', icon: CloudFog, name: t('Fog'), isOffered: offers(map, 'fogMap') },
  ] as const
  return tools
    .filter(({ isOffered }) => isOffered)
    .map(({ tool, icon, name }) => (
      <Button
        key={tool}
        size="sm"
        icon={icon}
        label={name}
        aria-pressed={tool === inHand}
        onPress={() => takeUp(board, tool === inHand ? 'move' : tool)}
      >
        <span className={styles.word}>{name}</span>
      </Button>
    ))
}

export function Zoom() {
  const camera = useBoardState((state) => state.camera)
  return (
    <div className={styles.zoom}>
      <Button size="sm" icon={Plus} label={t('Zoom in')} onPress={() => camera?.zoomBy(ZOOM_STEP)} />
      <Button size="sm" icon={Minus} label={t('Zoom out')} onPress={() => camera?.zoomBy(1 / ZOOM_STEP)} />
      <Button size="sm" icon={Scan} label={t('Show the whole map')} onPress={() => camera?.fit()} />
    </div>
  )
}

/** For a player with one character to place, one press. Otherwise a dialog. */
export function AddToken({ map }: { map: GameMap }) {
  const isGm = useIsGm()
  const [first, second] = usePlaceable(map)
  if (!isGm && !first) return null
  const only = !isGm && !second && first
  return (
    <MoveButton
      on={map}
      move="placeToken"
      size="sm"
      icon={MapPinPlus}
      aria-label={only ? undefined : t('Add tokens')}
      variant={only ? 'primary' : 'secondary'}
      className={styles.add}
      onPress={() => (only ? placeCharacter(map, only.id) : openPanel('tokens'))}
    >
      <span className={only ? undefined : styles.word}>
        {only ? t('Place {name}', { name: only.name }) : t('Add tokens')}
      </span>
    </MoveButton>
  )
}
