import type * as Shared from '~/api/generated/table/live/frame'

/** The fields of each type of entity. A game or a feature adds its own with `declare module`. */
export interface EntityFields {
  Table: Shared.TableFieldsFragment
  Seat: Shared.SeatFieldsFragment
  Invite: Shared.InviteFieldsFragment
  Scene: Shared.SceneFieldsFragment
  Character: Shared.CharacterFieldsFragment
  Wait: Shared.WaitFieldsFragment
}

/** What every entity has, also one of a type that this app does not know. */
export interface AnyEntity {
  __typename: string
  id: string
  moves: { name: string; refusal: { code: string; message: string } | null }[]
}

export type EntityType = keyof EntityFields
export type Entity<Type extends EntityType> = AnyEntity & { __typename: Type } & EntityFields[Type]

export type Character = Entity<'Character'>
export type Scene = Entity<'Scene'>
export type Seat = Entity<'Seat'>
export type Wait = Entity<'Wait'>

export type LogEntry = Shared.LogEntryFragment
export type LogTopic = LogEntry['topics'][number]
export type LogPart = LogEntry['parts'][number]

export interface Frame {
  reset: boolean
  /** How many more frames complete this snapshot. */
  partsToCome?: number
  upserts: AnyEntity[]
  removedIds: string[]
  log: LogEntry[]
}

export function isA<Type extends EntityType>(entity: AnyEntity | undefined, type: Type): entity is Entity<Type> {
  return entity?.__typename === type
}
