import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  BookUser,
  Eye,
  EyeOff,
  Pencil,
  Pointer,
  Radar,
  Scaling,
  Trash2,
  Undo2,
} from 'lucide-react'

import { useRound } from '~/features/rounds/entities'
import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useEntity } from '~/table/live/hooks'
import { makeMove, offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel, openSheet } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'
import { Menu, MenuItem } from '~/ui/Menu'
import { Hint } from '~/ui/Text'

import type { GameMap, Token } from './entities'
import { cellName } from './geometry'
import { ping } from './gestures'
import { step } from './keys'
import styles from './TokenCard.module.css'
import { useCondition, useTokenParts } from './useCondition'

const SIZES = [0.5, 1, 2, 3, 4, 6]

interface TokenProps {
  map: GameMap
  token: Token
}

const widthInWords = (cells: number) => t('{cells, plural, one {# cell wide} other {# cells wide}}', { cells })

function Status({ character }: { character: Character }) {
  const status = useCondition(character)?.status
  return status && ` · ${status}`
}

/** All that a token shows, in a line of words. */
export function TokenFacts({ map, token, more }: TokenProps & { more?: string }) {
  const character = useEntity('Character', token.standsForId)
  const facts = [
    t('At {cell}', { cell: cellName(map, token) }),
    more,
    token.cells !== 1 && widthInWords(token.cells),
    token.secret && (token.secretItself ? t('Hidden from the players') : t('Hidden with the NPC')),
    token.underFog && t('Under the fog'),
    character?.presence === 'AWAY' && t('Away'),
  ]
  return (
    <Hint>
      {facts.filter(Boolean).join(' · ')}
      {character && <Status character={character} />}
    </Hint>
  )
}

/** Moving without dragging, and without a keyboard. */
export function Steps({ map, tokens }: { map: GameMap; tokens: readonly Token[] }) {
  const ways = [
    { icon: ArrowLeft, label: t('Move left'), x: -1, y: 0 },
    { icon: ArrowUp, label: t('Move up'), x: 0, y: -1 },
    { icon: ArrowDown, label: t('Move down'), x: 0, y: 1 },
    { icon: ArrowRight, label: t('Move right'), x: 1, y: 0 },
  ]
  return ways.map(({ icon, label, ...way }) => (
    <Button key={label} size="sm" icon={icon} label={label} onPress={() => step(map, tokens, way)} />
  ))
}

/** The game's actions on a token, and then the map's own. */
export function TokenControls({ map, token, onDone }: TokenProps & { onDone: () => void }) {
  const character = useEntity('Character', token.standsForId)
  const Actions = useTokenParts()?.Actions
  const round = useRound()
  const input = { tokenId: token.id }
  const leaving = (act: () => void) => () => {
    onDone()
    act()
  }
  const sight = token.secret
    ? ({ move: 'revealToken', icon: Eye, children: t('Reveal') } as const)
    : ({ move: 'hideToken', icon: EyeOff, children: t('Hide') } as const)
  return (
    <>
      {character && Actions && <Actions character={character} onDone={onDone} />}
      <Row gap={1}>
        <MoveButton on={token} input={input} size="sm" {...sight} />
        {character && character.textRevision !== null && (
          <Button size="sm" icon={BookUser} onPress={leaving(() => openSheet(character.id))}>
            {t('Sheet')}
          </Button>
        )}
        <MoveButton
          on={token}
          move="describeMarker"
          size="sm"
          icon={Pencil}
          onPress={leaving(() => openPanel('marker', token.id))}
        >
          {t('Change')}
        </MoveButton>
        <MoveButton on={token} move="undoTokenMove" input={input} size="sm" icon={Undo2}>
          {t('Undo the move')}
        </MoveButton>
        {character?.presence === 'PRESENT' && (
          <MoveButton
            on={round}
            move="pointAtNext"
            input={{ characterId: character.id }}
            size="sm"
            icon={Pointer}
            onDone={onDone}
          >
            {t('Next to act')}
          </MoveButton>
        )}
        {/* A ping goes to everyone, and would point out where a hidden token stands. */}
        {offers(map, 'pingMap') && !token.secret && (
          <Button size="sm" icon={Radar} onPress={leaving(() => ping(map, token))}>
            {t('Ping')}
          </Button>
        )}
      </Row>
      {offers(token, 'moveToken') && (
        <Row gap={0} justify="space-between" className={styles.footer}>
          <Steps map={map} tokens={[token]} />
          <Menu trigger={<Button size="sm" icon={Scaling} label={t('Size')} />}>
            {SIZES.map((cells) => (
              <MenuItem
                key={cells}
                isCurrent={cells === token.cells}
                onAction={() => makeMove('resizeToken', { ...input, cells })}
              >
                {widthInWords(cells)}
              </MenuItem>
            ))}
          </Menu>
          <MoveButton
            on={token}
            move="removeToken"
            input={input}
            size="sm"
            icon={Trash2}
            label={t('Take off the map')}
          />
        </Row>
      )}
    </>
  )
}
