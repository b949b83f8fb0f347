import { useEffect, useState } from 'react'

import { recall, remember } from '~/ui/storage'

export type Side = 'gm' | 'player'

/** The physical cards, as they have been named so far. */
export interface Layout {
  attribute: number
  /** The side that the next card goes to. */
  side: Side
  withAdded: boolean
  cards: { key: string; side: Side; reversed: boolean }[]
}

const EMPTY: Layout = { attribute: 3, side: 'gm', withAdded: false, cards: [] }

/** It outlives a reload, since a phone that lies beside the cards may drop the page. */
export function useLayout() {
  const [layout, setLayout] = useState<Layout>(() => ({ ...EMPTY, ...recall<Layout>('reckoner') }))
  useEffect(() => remember('reckoner', layout), [layout])
  return [layout, (change: Partial<Layout>) => setLayout((now) => ({ ...now, ...change }))] as const
}
