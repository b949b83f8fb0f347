import { Eye, EyeOff, Move, X } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'
import { Popover } from '~/ui/Popover'

import { takeUp, useBoard, useBoardState } from './board'
import type { GameMap, Token } from './entities'
import styles from './Selection.module.css'
import { maySelect, select, useSelected } from './selection'
import { useSides } from './sides'
import { Steps } from './TokenControls'
import { useTokenParts } from './useCondition'

const idsOf = (tokens: readonly Token[]) => ({ tokenIds: tokens.map(({ id }) => id) })

function Shortcuts({ map }: { map: GameMap }) {
  const board = useBoard()
  const { party, foes } = useSides(map)
  const sides = [
    { name: t('All foes'), tokens: foes },
    { name: t('The party'), tokens: party },
  ]
  return (
    <>
      <p>{t('Press tokens, or drag a box.')}</p>
      {sides
        .filter(({ tokens }) => tokens.length)
        .map(({ name, tokens }) => (
          <Button key={name} size="sm" onPress={() => select(board, tokens)}>
            {name}
          </Button>
        ))}
    </>
  )
}

function Actions({ map, tokens }: { map: GameMap; tokens: readonly Token[] }) {
  const GroupActions = useTokenParts()?.GroupActions
  const characters = useEntities('Character', ({ id }) => tokens.some((token) => token.standsForId === id))
  const [hidden, shown] = [tokens.filter(({ secret }) => secret), tokens.filter(({ secret }) => !secret)]
  return (
    <>
      <p role="status">{t('{count, plural, one {# token} other {# tokens}}', { count: tokens.length })}</p>
      {GroupActions && <GroupActions characters={characters} />}
      {hidden.length > 0 && (
        <MoveButton on={map} move="revealTokens" input={idsOf(hidden)} size="sm" icon={Eye} label={t('Reveal')} />
      )}
      {shown.length > 0 && (
        <MoveButton on={map} move="hideTokens" input={idsOf(shown)} size="sm" icon={EyeOff} label={t('Hide')} />
      )}
      <Popover label={t('Move them')} trigger={<Button size="sm" icon={Move} label={t('Move them')} />}>
        <Row gap={1}>
          <Steps map={map} tokens={tokens} />
        </Row>
      </Popover>
    </>
  )
}

/** Lies over the foot of the map, so that selecting does not shift the map under the pointer. */
export function SelectionBar({ map }: { map: GameMap }) {
  const board = useBoard()
  const tool = useBoardState((state) => state.tool)
  const tokens = useSelected()
  if (!maySelect(map) || !(tool === 'select' || (tool === 'move' && tokens.length))) return null
  function close() {
    select(board, [])
    takeUp(board, 'move')
  }
  return (
    <div className={styles.bar} role="group" aria-label={t('Selection')}>
      {tokens.length ? <Actions map={map} tokens={tokens} /> : <Shortcuts map={map} />}
      <Button size="sm" icon={X} label={t('Stop selecting')} onPress={close} />
    </div>
  )
}

/** The box that is being dragged around tokens. */
export function SelectionBox() {
  const box = useBoardState((state) => state.selectionBox)
  if (!box) return null
  const [from, to] = box
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)]
  return (
    <div
      className={styles.box}
      style={{ left, top, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) }}
    />
  )
}

/** Springs an ambush without selecting. The GM is shown who would appear, and confirms. */
export function RevealFoes({ map }: { map: GameMap }) {
  const hidden = useSides(map).foes.filter((token) => token.secret)
  if (map.secret || hidden.length < 2) return null
  const label = t('Reveal {count} foes', { count: hidden.length })
  return (
    <MoveButton
      on={map}
      move="revealTokens"
      input={idsOf(hidden)}
      size="sm"
      icon={Eye}
      variant="secondary"
      className={styles.ambush}
    >
      {label}
    </MoveButton>
  )
}
