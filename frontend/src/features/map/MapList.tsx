import { Eraser, Eye } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { useEntities, useEntity, useIsGm } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'
import { Section, Stack } from '~/ui/Layout'
import { Hint, Name } from '~/ui/Text'

import type { Drawing, GameMap, Token } from './entities'
import { cellName, pointsIn } from './geometry'
import { inkNames } from './InkChoice'
import styles from './MapList.module.css'
import { lengthInWords } from './Ruler'
import { TokenControls, TokenFacts } from './TokenControls'

function TokenRow({ map, token, origin }: { map: GameMap; token: Token; origin?: Token }) {
  const [isOpen, setOpen] = useState(false)
  const away =
    origin && origin !== token
      ? t('{length} from {name}', { length: lengthInWords(map, origin, token), name: origin.name })
      : undefined
  return (
    <li className={styles.row}>
      <Avatar name={token.name} pictureUrl={token.portraitUrl} />
      <div>
        <Name>{token.name}</Name>
        <TokenFacts map={map} token={token} more={away} />
      </div>
      <Button
        size="sm"
        aria-label={t('Actions for the token {name}', { name: token.name })}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      >
        {t('Actions')}
      </Button>
      {isOpen && (
        <Stack gap={2} className={styles.controls}>
          <TokenControls map={map} token={token} onDone={() => undefined} />
        </Stack>
      )}
    </li>
  )
}

function DrawingRow({ map, drawing }: { map: GameMap; drawing: Drawing }) {
  const author = useEntity('Seat', drawing.drawnBySeatId)?.name
  const points = pointsIn(drawing.drawnPoints)
  const ends = new Set([points[0], points.at(-1)].map((point) => point && cellName(map, point)))
  const kinds = { LINE: t('A line'), BOX: t('A box'), ELLIPSE: t('An ellipse'), LABEL: drawing.lettering }
  const name = kinds[drawing.drawingKind] ?? t('A drawing')
  const facts = [[...ends].join('–'), inkNames()[drawing.ink], author, drawing.secret && t('Hidden from the players')]
  const input = { drawingId: drawing.id }
  return (
    <li className={styles.mark}>
      <div>
        <Name>{name}</Name>
        <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      </div>
      <MoveButton on={drawing} move="revealDrawing" input={input} icon={Eye} label={t('Reveal: {name}', { name })} />
      <MoveButton on={drawing} move="eraseDrawing" input={input} icon={Eraser} label={t('Erase: {name}', { name })} />
    </li>
  )
}

/** The map in words: for screen readers, and for finding one token among many. */
export function MapList({ map }: { map: GameMap }) {
  const tokens = useEntities('MapToken', (token) => token.mapId === map.id)
  const drawings = useEntities('Drawing', (drawing) => drawing.mapId === map.id)
  const origin = useIsGm() ? undefined : tokens.find((token) => offers(token, 'moveToken'))
  const byName = [...tokens].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }))
  const labelsFirst = [...drawings].sort((one, other) => Number(!one.lettering) - Number(!other.lettering))
  const last = cellName(map, { x: map.width - 1, y: map.height - 1 })
  return (
    <Stack gap={4} className={styles.list} tabIndex={0} role="group" aria-label={t('The map as a list')}>
      <Hint>{t('The cells run from A1 at the top left to {last} at the bottom right.', { last })}</Hint>
      <Section title={t('Tokens')}>
        {tokens.length === 0 && <Hint>{t('Nobody stands on this map yet.')}</Hint>}
        <Stack as="ul" gap={3}>
          {byName.map((token) => (
            <TokenRow key={token.id} map={map} token={token} origin={origin} />
          ))}
        </Stack>
      </Section>
      {drawings.length > 0 && (
        <Section title={t('Labels and drawings')}>
          <Stack as="ul" gap={2}>
            {labelsFirst.map((drawing) => (
              <DrawingRow key={drawing.id} map={map} drawing={drawing} />
            ))}
          </Stack>
        </Section>
      )}
    </Stack>
  )
}
