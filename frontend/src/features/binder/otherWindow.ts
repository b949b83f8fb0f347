// A binder in a window of its own has no stage. A map that is opened there goes on the stage of the table's window.
import { useEffect } from 'react'

import { randomId } from '~/api/http'
import { lookAt, useLooking } from '~/features/map/looking'
import { useLiveTable } from '~/table/live/store'
import { recall, remember, watchStorage } from '~/ui/storage'

interface Asked {
  preparingId?: string
  aligningId?: string
}

const useKey = () => useLiveTable(({ seatId }) => `lookAt:${seatId}`)

export function useSendMapsToTheTable() {
  const key = useKey()
  useEffect(
    () =>
      useLooking.subscribe(({ preparingId, aligningId }) => remember(key, { preparingId, aligningId, id: randomId() })),
    [key],
  )
}

export function useTakeMapsFromTheBinder() {
  const key = useKey()
  useEffect(() => {
    let last = recall<Asked>(key)
    return watchStorage(key, () => {
      const asked = recall<Asked>(key)
      if (asked && asked !== last) lookAt(asked.preparingId, asked.aligningId)
      last = asked
    })
  }, [key])
}
