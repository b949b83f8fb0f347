import { CloudFog, EyeOff } from 'lucide-react'
import { type CSSProperties, memo, type ReactNode, useLayoutEffect, useRef } from 'react'

import { type Turn, useTurn } from '~/features/rounds/entities'
import { TURN_ICONS, turnInWords } from '~/features/rounds/TurnBadge'
import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { colourOf, initialsOf } from '~/ui/Avatar'

import { useBoard, useBoardState } from './board'
import type { GameMap, Token } from './entities'
import { cellName, roomForName } from './geometry'
import { heardMove, holdOf, watch } from './holds'
import inks from './inks.module.css'
import { isSelecting, toggle } from './selection'
import styles from './Tokens.module.css'
import { useCondition, useTokenParts } from './useCondition'

/** A token is laid out as if a cell were this wide, and then scaled: browsers will not set very small type. */
const LAYOUT_CELL = 100

interface TokenProps {
  map: GameMap
  token: Token
  /** How many cells wide its name may be. With no room, the name shows only on focus. */
  room: number
}

interface PieceProps extends TokenProps {
  side?: 'party' | 'gm'
  status?: string
  isDown?: boolean
  isAway?: boolean
  turn?: Turn
  badge?: ReactNode
}

function Piece({ map, token, room, side, status, isDown, isAway, turn, badge }: PieceProps) {
  const board = useBoard()
  const element = useRef<HTMLButtonElement>(null)
  const { id, name, x, y, portraitUrl } = token
  const isSelected = useBoardState((state) => state.selectedIds.includes(id))
  const isSelectable = useBoardState((state) => state.tool === 'select')

  useLayoutEffect(() => {
    const draw = () => {
      const hold = holdOf(id)
      const at = hold ?? { x, y }
      if (!element.current) return
      element.current.style.transform = `translate(${at.x}px, ${at.y}px) scale(${map.cellSize / LAYOUT_CELL})`
      element.current.dataset.held = hold?.by ?? 'no'
    }
    return watch(id, draw)
  }, [id, x, y, map.cellSize])
  useLayoutEffect(() => heardMove(id), [id, x, y])

  const place = t('at {cell}', { cell: cellName(map, token) })
  const facts = [
    token.secret ? t('hidden') : token.underFog && t('under the fog'),
    isAway && t('away'),
    status,
    turn && turnInWords(turn),
    place,
  ]
  // A name that is cut short keeps its number, which is all that tells it from the others of its kind.
  const [, stem, number] = /^(.+) (\d{1,3})$/su.exec(name) ?? [name, name]
  const TurnIcon = turn && TURN_ICONS[turn]
  return (
    <button
      ref={element}
      type="button"
      className={styles.token}
      style={{ '--cells': token.cells, '--room': room } as CSSProperties}
      aria-label={[name, ...facts].filter(Boolean).join(', ')}
      aria-haspopup={isSelectable ? undefined : 'dialog'}
      aria-pressed={isSelected || (isSelectable ? false : undefined)}
      title={name}
      data-token={id}
      data-side={side}
      data-movable={offers(token, 'moveToken') || undefined}
      data-secret={token.secret || token.underFog || undefined}
      data-down={isDown || undefined}
      data-away={isAway || undefined}
      data-turn={turn}
      onClick={(event) => (isSelecting(board, map, event) ? toggle(board, id) : board.setState({ inspectedId: id }))}
      onFocus={({ target }) => target.matches(':focus-visible') && board.getState().camera?.reveal(token)}
    >
      <span
        className={`${styles.face} ${inks.inked}`}
        data-ink={token.ink}
        style={side && { backgroundColor: colourOf(name) }}
        data-initials={portraitUrl ? undefined : initialsOf(name)}
      >
        {portraitUrl && <img src={portraitUrl} alt="" draggable={false} />}
      </span>
      <span className={styles.badge} aria-hidden data-theme="dark">
        {badge}
      </span>
      {TurnIcon && <TurnIcon className={styles.turn} aria-hidden />}
      <span className={styles.name} data-crowded={!room || undefined}>
        {token.secret ? <EyeOff aria-hidden /> : token.underFog && <CloudFog aria-hidden />}
        <bdi>{stem}</bdi> {number}
      </span>
    </button>
  )
}

function CharacterPiece({ character, ...props }: TokenProps & { character: Character }) {
  const Badge = useTokenParts()?.Badge
  return (
    <Piece
      {...props}
      {...useCondition(character)}
      side={character.seatId ? 'party' : 'gm'}
      isAway={character.presence === 'AWAY'}
      turn={useTurn(character.id)}
      badge={Badge && <Badge character={character} />}
    />
  )
}

const AnyPiece = memo(function AnyPiece(props: TokenProps) {
  const character = useEntity('Character', props.token.standsForId)
  return character ? <CharacterPiece {...props} character={character} /> : <Piece {...props} />
})

export function Tokens({ map, isInert }: { map: GameMap; isInert: boolean }) {
  const tokens = useEntities('MapToken', (token) => token.mapId === map.id)
  return (
    <div className={styles.tokens} inert={isInert}>
      {tokens.map((token) => (
        <AnyPiece key={token.id} map={map} token={token} room={roomForName(map, token, tokens)} />
      ))}
    </div>
  )
}
