// Cards at the table carry only their keys. Their words and pictures are fetched once, and kept here.
import { useEffect } from 'react'
import { create } from 'zustand'

import {
  type CardFaceFragment,
  StandardDeckDocument,
  type StandardDeckQuery,
} from '~/api/generated/rulesets/tourists/cards/cards'
import { pause, request } from '~/api/http'

export type Face = CardFaceFragment
type Faces = ReadonlyMap<string, Face>

const RETRY_MILLISECONDS = 3000

const useDecks = create<{ standard?: StandardDeckQuery; builtIn: Faces; ofCampaign?: Faces }>(() => ({
  builtIn: new Map(),
}))

const byKey = (faces: readonly Face[]) => new Map(faces.map((face) => [face.key, face]))

let loading: Promise<void> | undefined

async function loadStandardDeck() {
  for (;;) {
    const answer = await request(StandardDeckDocument, {})
    if (answer.ok) {
      const standard = answer.data
      return useDecks.setState({ standard, builtIn: byKey([...standard.standardDeck, ...standard.addableCards]) })
    }
    await pause(RETRY_MILLISECONDS)
  }
}

/** The built-in faces, what beats what, and the ladder. Undefined until they have come. */
export function useStandardDeck() {
  useEffect(() => void (loading ??= loadStandardDeck()), [])
  return useDecks((decks) => decks.standard)
}

/** The cards of the deck in use: this campaign's or, away from a table, all the built-in ones. */
export function useFaces(): Faces {
  useStandardDeck()
  return useDecks((decks) => decks.ofCampaign ?? decks.builtIn)
}

/** An added card that has left the campaign's deck still has its built-in face, for the log. */
export function useFace(key: string): Face | undefined {
  useStandardDeck()
  return useDecks((decks) => decks.ofCampaign?.get(key) ?? decks.builtIn.get(key))
}

export function setCampaignFaces(faces: readonly Face[] | undefined) {
  useDecks.setState({ ofCampaign: faces && byKey(faces) })
}
