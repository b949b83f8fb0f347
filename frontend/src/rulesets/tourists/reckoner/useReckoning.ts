import { useState } from 'react'

import { ReckonDocument } from '~/api/generated/rulesets/tourists/reckoner/reckoner'
import { useQuery } from '~/api/useQuery'

import { useFaces } from '../cards/faces'
import type { Layout, Side } from './layout'

/** The server's reckoning of these cards. The last one stays in view while the next is on its way. */
export function useReckoning({ attribute, cards }: Layout) {
  const faces = useFaces()
  const named = (side: Side) =>
    cards.flatMap((card) => {
      const face = faces.get(card.key)
      if (!face || card.side !== side) return []
      return {
        suit: face.suit,
        figure: face.figure,
        triumph: face.triumph,
        excuse: face.excuse,
        reversed: card.reversed,
      }
    })
  const variables = faces.size > 0 ? { attribute, gmCards: named('gm'), playerCards: named('player') } : null
  const { data, error, reload } = useQuery(ReckonDocument, variables)
  const [last, setLast] = useState(data)
  if (data && data !== last) setLast(data)
  const shown = error ? undefined : (data ?? last)
  return { reckoning: shown?.reckonChallenge, odds: shown?.nextDrawOdds, error, reload }
}
