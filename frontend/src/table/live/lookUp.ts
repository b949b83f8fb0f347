// The live table holds only what is in play. These bring other characters, objects, scenes and maps into it.
import { createContext, useEffect } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

import { tabStorage } from '~/ui/tabStorage'

/** The most ids that the server takes for one subscription. */
export const MOST_LOOKED_UP = 300
const MOST_AT_HAND = 12

interface LookUps {
  /** One list of ids for each mounted `useLookUp`. */
  wanted: readonly (readonly string[])[]
  /** The ids that the server has answered for. One that is not in the table by then is unknown or secret. */
  answered: readonly string[]
}

export const useLookUps = create<LookUps>(() => ({ wanted: [], answered: [] }))

/**
 * Follows these things, with their sheets and Aspects, while it is mounted. It returns whether they have come.
 * `useEntity` then finds them anywhere, and `useEntities` lists them inside `WithLookedUp`.
 */
export function useLookUp(ids: readonly (string | null | undefined)[]) {
  const key = ids.filter(Boolean).join(' ')
  useEffect(() => {
    if (!key) return
    const own = key.split(' ')
    useLookUps.setState(({ wanted }) => ({ wanted: [...wanted, own] }))
    return () => useLookUps.setState(({ wanted }) => ({ wanted: wanted.filter((other) => other !== own) }))
  }, [key])
  return useLookUps(({ answered }) => ids.every((id) => !id || answered.includes(id)))
}

/** Whether lists hold what was looked up too. Elsewhere, as in the party and the pickers, they hold what is in play. */
export const WithLookedUp = createContext(false)

/** What this person treats as in play, though it is off stage. It lasts for one scene, in this tab. */
export const useAtHand = create<{ ids: string[]; sceneId?: string }>()(
  persist(() => ({ ids: [] as string[] }), { name: 'ndt:atHand', storage: tabStorage() }),
)

/** Puts a thing that the table has met back among this person's Aspects and pickers. */
export function keepAtHand(id: string) {
  useAtHand.setState(({ ids }) => ({ ids: [...ids.filter((other) => other !== id), id].slice(-MOST_AT_HAND) }))
}

export const putBack = (id: string) => void useAtHand.setState(({ ids }) => ({ ids: ids.filter((it) => it !== id) }))
