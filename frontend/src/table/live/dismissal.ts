import { useEffect, useState } from 'react'

import { recall, remember } from '~/ui/storage'

import { useLiveTable } from './store'

/** The id of what this seat last dismissed under that name. The browser keeps it for all its tabs, and tells nobody. */
export function useDismissal(name: string) {
  const key = useLiveTable(({ seatId }) => `dismissed:${seatId}:${name}`)
  const [dismissedId, setDismissedId] = useState(() => recall<string>(key))
  useEffect(() => {
    const read = () => setDismissedId((known) => recall<string>(key) ?? known)
    addEventListener('storage', read)
    return () => removeEventListener('storage', read)
  }, [key])

  function dismiss(id: string) {
    remember(key, id)
    setDismissedId(id)
  }
  return [dismissedId, dismiss] as const
}
