// What this person is doing on the map that is on their stage. Another map starts afresh.
import { createContext, use } from 'react'
import { createStore, useStore } from 'zustand'

import type { Camera } from './Camera'
import type { Drawing, Grid, Ink, Point } from './entities'
import { type FogState, newFogState } from './fog/shapes'

export type Tool = 'move' | 'select' | 'ping' | 'ruler' | 'draw' | 'fog' | 'align'
export type Nib = 'free' | 'straight' | 'box' | 'ellipse' | 'label' | 'eraser'

export interface Pen {
  nib: Nib
  ink: Ink
  filled: boolean
  hidden: boolean
}

export type Sketch = Pick<
  Drawing,
  'drawingKind' | 'drawnPoints' | 'ink' | 'weight' | 'filled' | 'lettering' | 'secret'
> &
  Partial<Pick<Drawing, 'clipped'>>

export interface BoardState {
  camera?: Camera
  /** The scale that the camera last settled on. */
  scale: number
  tool: Tool
  pen: Pen
  fog: FogState
  /** The token whose card is open. */
  inspectedId?: string
  /** The tokens that move together. Some may have left the map since. */
  selectedIds: string[]
  selectionBox?: [Point, Point]
  ruler?: [Point, Point]
  /** The stroke in hand, or on its way to the server. */
  sketch?: Sketch
  /** The grid being tried, while the GM aligns it. */
  trialGrid?: Grid
}

export function newBoard() {
  const pen: Pen = { nib: 'free', ink: 'RED', filled: false, hidden: false }
  return createStore<BoardState>(() => ({ scale: 0, tool: 'move', pen, fog: newFogState(), selectedIds: [] }))
}

export type Board = ReturnType<typeof newBoard>

export const BoardContext = createContext(newBoard())

export const useBoard = () => use(BoardContext)

export function useBoardState<Value>(pick: (state: BoardState) => Value) {
  return useStore(useBoard(), pick)
}

export function takeUp(board: Board, tool: Tool) {
  const fog = { ...board.getState().fog, corners: [], cursor: undefined }
  board.setState({ fog, tool, ruler: undefined, trialGrid: undefined })
}
