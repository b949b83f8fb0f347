import { useEffect, useRef } from 'react'

import { entitiesOf } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'

import type { Challenge } from '../entities'

/** Whether moving the stage would take something from under this person's thumb. */
const isOccupied = () =>
  !!document.querySelector('main [data-playing]') ||
  entitiesOf('Challenge').some((challenge) => offers(challenge, 'drawCard')) ||
  entitiesOf('Compel').some((compel) => offers(compel, 'acceptCompel'))

/** Brings the deal into view for the table, and each drawn card for its player. The ref goes on the mat. */
export function useFollowCards(challenge: Challenge) {
  const mat = useRef<HTMLElement>(null)
  const isMineToDraw = offers(challenge, 'drawCard')
  const isDealt = !!challenge.reckoning
  const wasDealt = useRef(isDealt)
  const drawn = challenge.playerPiles.length

  useEffect(() => {
    const isJustDealt = isDealt && !wasDealt.current
    wasDealt.current = isDealt
    if (!isMineToDraw && (!isJustDealt || isOccupied())) return
    mat.current?.scrollIntoView({ block: 'start' })
    mat.current?.querySelector('[data-step=target]')?.scrollIntoView({ block: 'nearest' })
  }, [isMineToDraw, isDealt])

  useEffect(() => {
    if (!isMineToDraw || drawn === 0) return
    mat.current?.querySelector('[role=group] + [role=group] > ul > :last-child')?.scrollIntoView({ block: 'nearest' })
  }, [isMineToDraw, drawn])
  return mat
}
