import { t } from '~/i18n'

import type { Rank, Trope } from '../entities'

export const rankName = (rank: Rank) => ({ CORE: t('Core'), MAJOR: t('Major'), MINOR: t('Minor') })[rank]

export const rerollsInWords = (count: number) =>
  t('{count, plural, =0 {No rerolls} one {# reroll} other {# rerolls}}', { count })

/** The Core first, and otherwise in the sheet's order. */
export const byRank = (tropes: readonly Trope[]) => [...tropes].sort((a, b) => b.rerolls - a.rerolls)

/** A ranking in the making. Whatever it does not name is Minor. */
export interface Picks {
  coreId?: string
  majorIds: string[]
}

export const rankIn = ({ coreId, majorIds }: Picks, id: string): Rank =>
  id === coreId ? 'CORE' : majorIds.includes(id) ? 'MAJOR' : 'MINOR'

/** Gives a trope a rank. If that rank is full, whichever has held it longest takes the place that this one leaves. */
export function pick(picks: Picks, id: string, rank: Rank): Picks {
  const former = rankIn(picks, id)
  if (former === rank) return picks
  const majorIds = picks.majorIds.filter((other) => other !== id)
  const coreId = former === 'CORE' ? undefined : picks.coreId
  if (rank === 'MINOR') return { coreId, majorIds }
  if (rank === 'CORE') return { coreId: id, majorIds: former === 'MAJOR' && coreId ? [...majorIds, coreId] : majorIds }
  const ousted = majorIds.length === 2 ? majorIds.shift() : undefined
  return { coreId: former === 'CORE' ? ousted : coreId, majorIds: [...majorIds, id] }
}
