// The store holds what up to three subscriptions send. An entity stays for as long as any of them holds it.
import type { AnyEntity, Frame } from './entities'
import { applyFrame, type LiveTable } from './store'

/** What is in play; what this person keeps at hand, as if it were; and what an open page has looked up. */
export type Source = 'inPlay' | 'atHand' | 'lookedUp'

export const NOTHING: Frame = { reset: true, upserts: [], removedIds: [], log: [] }

export class Sources {
  private held: Record<Source, Map<string, AnyEntity>> = { inPlay: new Map(), atHand: new Map(), lookedUp: new Map() }

  /** The table after a frame from one of the subscriptions. */
  apply(table: LiveTable, source: Source, frame: Frame): LiveTable {
    const { inPlay, atHand, lookedUp } = this.held
    const own = this.held[source]
    const removedIds = frame.reset ? [...own.keys()] : frame.removedIds
    for (const id of removedIds) own.delete(id)
    for (const entity of frame.upserts) own.set(entity.id, entity)

    const gone = removedIds.filter((id) => !inPlay.has(id) && !atHand.has(id) && !lookedUp.has(id))
    const notInPlay = (entities: Iterable<AnyEntity>) => [...entities].filter(({ id }) => !inPlay.has(id))
    let next: LiveTable
    if (source !== 'inPlay') {
      const changes = { reset: false, upserts: notInPlay(frame.upserts), removedIds: gone, log: [] }
      next = { ...applyFrame(table, changes), isBroken: table.isBroken }
    } else if (frame.reset) {
      const others = notInPlay([...atHand.values(), ...lookedUp.values()])
      next = applyFrame(table, { ...frame, upserts: [...frame.upserts, ...others] })
    } else {
      // What leaves play in this frame may have changed in another subscription's, which came first.
      const kept = removedIds.flatMap((id) => atHand.get(id) ?? lookedUp.get(id) ?? [])
      next = applyFrame(table, { ...frame, upserts: [...frame.upserts, ...kept], removedIds: gone })
    }

    const only = [...lookedUp.keys()].filter((id) => !inPlay.has(id) && !atHand.has(id))
    const isSame = only.length === table.onlyLookedUp.size && only.every((id) => table.onlyLookedUp.has(id))
    return isSame ? next : { ...next, onlyLookedUp: new Set(only) }
  }
}
