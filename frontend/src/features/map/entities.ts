import type {
  DrawingFieldsFragment,
  FloorPlanFieldsFragment,
  FogTileFieldsFragment,
  MapFieldsFragment,
  MapTokenFieldsFragment,
} from '~/api/generated/features/map/map'
import type { TelevisionFieldsFragment } from '~/api/generated/features/map/television'
import type { Entity } from '~/table/live/entities'

declare module '~/table/live/entities' {
  interface EntityFields {
    Map: MapFieldsFragment
    MapToken: MapTokenFieldsFragment
    Drawing: DrawingFieldsFragment
    FogTile: FogTileFieldsFragment
    FloorPlan: FloorPlanFieldsFragment
    Television: TelevisionFieldsFragment
  }
}

export type GameMap = Entity<'Map'>
export type Token = Entity<'MapToken'>
export type Drawing = Entity<'Drawing'>
export type FogTile = Entity<'FogTile'>
export type Ink = Drawing['ink']
export type Grid = Pick<GameMap, 'gridKind' | 'cellSize' | 'offsetX' | 'offsetY'>

export interface Point {
  x: number
  y: number
}
