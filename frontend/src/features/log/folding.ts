// Folds the steps of each roll, Challenge or Compel into one item of the log.
import type { LogEntry } from '~/table/live/entities'

/** Its entries in order. Most items have one. */
export type Item = [LogEntry, ...LogEntry[]]

export const lastOf = (item: Item) => item.at(-1) ?? item[0]

const isOnlyMechanics = ({ topics }: LogEntry) => topics.length === 1 && topics[0] === 'MECHANICS'

/** An item stands where its latest step does, so that a result is never hidden above the talk that came before it. */
export function fold(entries: readonly LogEntry[]) {
  const items = new Set<Item>()
  const byKey = new Map<string, Item>()
  let previous: Item | undefined
  for (const entry of entries) {
    const { step } = entry
    // Such as the bruise that a blow deals.
    const followsFromStep = !!previous?.[0].step && lastOf(previous).moveId === entry.moveId && isOnlyMechanics(entry)
    let item = step ? (step.role === 'OPENING' ? undefined : byKey.get(step.key)) : followsFromStep && previous
    if (item) item.push(entry)
    else item = [entry]
    if (step) byKey.set(step.key, item)
    items.delete(item)
    items.add(item)
    previous = item
  }
  return [...items]
}

/** What a folded item shows: what is attempted, and the outcome with what came of it, or else the latest step. */
export function summaryOf(item: Item) {
  const terms = item.findLast(({ step }) => step?.role === 'OPENING' || step?.role === 'TERMS')
  const outcomeAt = item.findLastIndex(({ step }) => step?.role === 'OUTCOME')
  return new Set([...(terms ? [terms] : []), ...item.slice(outcomeAt)])
}

/** Other people's story and talk, with each roll or Challenge counted once. Bookkeeping is not counted. */
export function countWorthReading(entries: readonly LogEntry[], seatId: string) {
  const isWorthReading = ({ actor, step, topics }: LogEntry) =>
    actor.id !== seatId && (!!step || topics.some((topic) => topic !== 'MECHANICS'))
  return fold(entries).filter((item) => item.some(isWorthReading)).length
}
