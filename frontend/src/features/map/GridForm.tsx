import type { FormEvent } from 'react'

import { t } from '~/i18n'
import { useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { Grid as Columns, Row, Stack } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { takeUp, useBoard, useBoardState } from './board'
import type { GameMap, Grid } from './entities'
import { CELLS_IN_ALIGNING_BOX } from './gestures'
import styles from './MapBoard.module.css'
import { NumberField } from './NumberField'

/** Fits the grid to a picture. The map above shows each change before it is saved. */
export function GridForm({ map }: { map: GameMap }) {
  const board = useBoard()
  const { gridKind, cellSize, offsetX, offsetY } = useBoardState((state) => state.trialGrid) ?? map
  const grid = { gridKind, cellSize, offsetX, offsetY }
  const { run, isPending, errorOf } = useMove('alignGrid')
  const set = (change: Partial<Grid>) => board.setState({ trialGrid: { ...grid, ...change } })
  const stop = () => takeUp(board, 'move')

  async function save(event: FormEvent) {
    event.preventDefault()
    if ((await run({ mapId: map.id, ...grid })).ok) stop()
  }

  return (
    <Stack as="form" gap={3} className={styles.aligning} aria-label={t('Grid')} onSubmit={save}>
      <Hint>
        {t('Drag a box around {cells} by {cells} of the picture’s own squares, or type the numbers.', {
          cells: CELLS_IN_ALIGNING_BOX,
        })}
      </Hint>
      <Columns min="7.5rem" gap={2}>
        <NumberField
          label={t('Cells across')}
          min={1}
          value={map.width / cellSize}
          onChange={(across) => set({ cellSize: map.width / across })}
        />
        <NumberField
          label={t('Cell size')}
          min={1}
          value={cellSize}
          onChange={(cellSize) => set({ cellSize })}
          error={errorOf('cellSize')}
        />
        <NumberField label={t('Shift right')} value={offsetX} onChange={(offsetX) => set({ offsetX })} />
        <NumberField label={t('Shift down')} value={offsetY} onChange={(offsetY) => set({ offsetY })} />
      </Columns>
      <Row justify="space-between">
        <Switch
          label={t('Square grid')}
          value={gridKind === 'SQUARE'}
          onChange={(isOn) => set({ gridKind: isOn ? 'SQUARE' : 'NONE' })}
        />
        <Row gap={2}>
          <Button size="sm" variant="quiet" onPress={stop}>
            {t('Cancel')}
          </Button>
          <Button size="sm" variant="primary" type="submit" isPending={isPending}>
            {t('Save the grid')}
          </Button>
        </Row>
      </Row>
    </Stack>
  )
}
