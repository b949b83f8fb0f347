// This room's API token. It stays in this browser, because all of Owlbear's metadata reaches every player.
import { create } from 'zustand'

import { bearToken } from '~/api/bearer'
import { recall, remember, watchStorage } from '~/ui/storage'

import { onFrameMessage, tellFrames } from './frames'

export const CONNECTION_KEY = 'connection'

interface Connection {
  secret?: string
  /** The server has refused the last token. */
  wasCutOff?: boolean
}

export const useConnection = create<Connection>(() => ({}))

function adopt({ secret, wasCutOff }: Connection) {
  bearToken(secret ?? null)
  useConnection.setState({ secret, wasCutOff })
}

export function setConnection(connection: Connection) {
  remember(CONNECTION_KEY, connection)
  adopt(connection)
  tellFrames({ kind: 'connection', ...connection })
}

/** Forgets a token that the server has refused, unless a newer one has replaced it. */
export function cutOff(secret: string) {
  if (useConnection.getState().secret === secret) setConnection({ wasCutOff: true })
}

/** Keeps in step with other tabs, and with the other frame, which is all that remembers if storage is refused. */
export function followConnection() {
  const readStorage = () => adopt(recall<Connection>(CONNECTION_KEY) ?? {})
  readStorage()
  watchStorage(CONNECTION_KEY, readStorage)
  onFrameMessage((message) => {
    const { secret } = useConnection.getState()
    if (message.kind === 'askConnection' && secret) tellFrames({ kind: 'connection', secret })
    if (message.kind === 'connection')
      remember(CONNECTION_KEY, { secret: message.secret, wasCutOff: message.wasCutOff })
  })
  if (!useConnection.getState().secret) tellFrames({ kind: 'askConnection' })
}
