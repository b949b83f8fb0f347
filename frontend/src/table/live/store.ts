// The table as this seat sees it: a snapshot, with each frame's differences applied.
import { create } from 'zustand'

import type { Refusal } from '~/api/http'

import { type AnyEntity, type Frame, isA, type LogEntry } from './entities'

export const SNAPSHOT_LOG_LENGTH = 50

export interface LiveTable {
  campaignId: string
  seatId: string
  /** What the server is asked with: the seat's id, or its `previewId` while the GM views the table as it. */
  asSeatId: string
  entities: ReadonlyMap<string, AnyEntity>
  /** A list keeps its identity until an entity of its type changes. */
  byType: Readonly<Record<string, readonly AnyEntity[]>>
  /** The ids of the entities that are here only because some page has looked them up. */
  onlyLookedUp: ReadonlySet<string>
  log: readonly LogEntry[]
  hasEarlierLog: boolean
  onlineSeatIds: readonly string[]
  /** How many snapshots have come: 0 while loading, and one more after each reconnection. */
  snapshots: number
  /** The share of a snapshot that has come, while the rest is on its way. */
  arrived?: number
  isBroken: boolean
  /** Why the server cut this seat off. */
  ended?: Refusal
}

export function emptyTable(campaignId = '', seatId = '', asSeatId = seatId): LiveTable {
  return {
    campaignId,
    seatId,
    asSeatId,
    entities: new Map(),
    byType: {},
    onlyLookedUp: new Set(),
    log: [],
    hasEarlierLog: false,
    onlineSeatIds: [],
    snapshots: 0,
    isBroken: false,
  }
}

export const useLiveTable = create<LiveTable>(() => emptyTable())

/** The variables that say where an operation is made from. */
export function whereAmI() {
  const { campaignId, asSeatId } = useLiveTable.getState()
  return { campaignId, asSeatId }
}

export function applyFrame(table: LiveTable, frame: Frame): LiveTable {
  const entities = new Map(frame.reset ? [] : table.entities)
  const changedTypes = new Set<string | undefined>()
  for (const id of frame.removedIds) {
    changedTypes.add(entities.get(id)?.__typename)
    entities.delete(id)
  }
  for (const entity of frame.upserts) {
    changedTypes.add(entity.__typename)
    entities.set(entity.id, entity)
  }

  const byType = frame.reset ? {} : { ...table.byType }
  for (const type of changedTypes) {
    if (type) byType[type] = [...entities.values()].filter((entity) => entity.__typename === type)
  }

  const next = { ...table, entities, byType, isBroken: false }
  if (!frame.reset) return frame.log.length ? { ...next, log: [...table.log, ...frame.log] } : next

  // Earlier pages are kept if they join up with the snapshot, and were read in the same role.
  const joinsAt = roleIn(table) === roleIn(next) ? table.log.findIndex(({ id }) => id === frame.log[0]?.id) : -1
  return {
    ...next,
    snapshots: table.snapshots + 1,
    arrived: undefined,
    log: joinsAt < 0 ? frame.log : [...table.log.slice(0, joinsAt), ...frame.log],
    hasEarlierLog: joinsAt < 0 ? frame.log.length >= SNAPSHOT_LOG_LENGTH : table.hasEarlierLog,
  }
}

function roleIn({ entities, seatId }: LiveTable) {
  const seat = entities.get(seatId)
  return isA(seat, 'Seat') ? seat.role : undefined
}
