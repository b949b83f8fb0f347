import { useEffect, useRef } from 'react'

import type { Extension } from '~/table/game'
import type { LogEntry } from '~/table/live/entities'
import { onNewEntry } from '~/table/live/follow'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { isChatLine } from '~/table/live/words'

import { play, type Sound, wake } from './sounds'

const OF_PARTS: Record<string, Sound | undefined> = { DIE: 'dice', THROW: 'dice', CARD: 'card', NOTE: 'card' }

function soundOf({ parts, event, actor }: LogEntry, seatId: string) {
  if (isChatLine(event)) return actor.id === seatId ? undefined : 'chat'
  return parts.map(({ kind }) => OF_PARTS[kind]).find(Boolean)
}

function Sounds() {
  const seatId = useMySeat().id
  useEffect(() => {
    const stop = onNewEntry((entry) => {
      const sound = soundOf(entry, seatId)
      if (sound) play(sound)
    })
    addEventListener('click', wake, { capture: true })
    return () => {
      stop()
      removeEventListener('click', wake, { capture: true })
    }
  }, [seatId])

  const waits = useEntities('Wait', (wait) => wait.waitsForSeatId === seatId)
  const known = useRef(waits)
  useEffect(() => {
    if (waits.some(({ id }) => !known.current.some((wait) => wait.id === id))) play('yourMove')
    known.current = waits
  }, [waits])
  return null
}

export default { Overlay: Sounds } satisfies Extension
