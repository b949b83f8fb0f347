import { useEffect } from 'react'

import { type Extension, usePlugins } from '~/table/game'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

import { forgetCopies, worksOffline } from './copies'

function KeepCopies() {
  const { game } = usePlugins()
  const seatId = useMySeat().id
  const mine = useEntities('Character', (character) => character.seatId === seatId && character.presence !== 'RETIRED')
  useEffect(() => {
    forgetCopies((copy) => copy.seatId === seatId && !mine.some(({ id }) => id === copy.characterId))
  }, [seatId, mine])
  useEffect(
    () => () => {
      const { ended } = useLiveTable.getState()
      if (ended && ended.code !== 'BAD_REQUEST') forgetCopies((copy) => copy.seatId === seatId)
    },
    [seatId],
  )
  return mine.map((character) => game?.OfflineSheet && <game.OfflineSheet key={character.id} character={character} />)
}

export default { Overlay: worksOffline() ? KeepCopies : undefined } satisfies Extension
