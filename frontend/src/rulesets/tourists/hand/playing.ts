// A card on its way to the table: the card, an Aspect and a target, chosen in any order. It outlives a reload.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

import { useLiveTable, whereAmI } from '~/table/live/store'
import { tabStorage } from '~/ui/tabStorage'

export type Target = { kind: 'cover'; challengeId: string; cardKey: string } | { kind: 'compel'; holderId: string }

export interface Choices {
  cardKey?: string
  aspectId?: string
  target?: Target
}

const NOTHING: Choices = {}

const useBySeat = create<Record<string, Choices | undefined>>()(
  persist(() => ({}), { name: 'ndt:tourists:playing', storage: tabStorage() }),
)

export function useChoices() {
  const seatId = useLiveTable((table) => table.seatId)
  return useBySeat((bySeat) => bySeat[seatId] ?? NOTHING)
}

export function choose(choices: Choices) {
  const { asSeatId } = whereAmI()
  useBySeat.setState((bySeat) => ({ [asSeatId]: { ...bySeat[asSeatId], ...choices } }))
}

export const startPlaying = (choices: Choices) => void useBySeat.setState({ [whereAmI().asSeatId]: choices })
export const stopPlaying = () => startPlaying(NOTHING)
