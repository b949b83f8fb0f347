// Files go over plain HTTP, by XMLHttpRequest since fetch cannot tell how far an upload has got.
import { languageHeader, t } from '~/i18n'

import { TunnelUploadLimitDocument } from './generated/api/uploadLimit'
import { type Answer, askOverHttp, credentialsHeader, type Refusal, refusalFrom, serverUrl, tunnelHeader } from './http'
import { meansServerAway } from './serverAway'

const TOO_LARGE = 413
const MEGABYTE = 1 << 20
/** No tunnel's limit is this low, so a smaller file is sent without asking. */
const SMALL_FILE = 10 * MEGABYTE

function answerOf<Data>({ status, response }: XMLHttpRequest): Answer<Data> {
  const errors: Refusal[] | undefined = response?.errors
  if (errors) return errors[0] ? { ok: false, error: errors[0] } : { ok: true, data: response }
  let message = t('The server answered with error {status}.', { status })
  // The server's own refusals have `errors`, so these come from whatever is in front of it.
  if (status === TOO_LARGE) message = t('That file is too large for the tunnel or proxy in front of this server.')
  if (meansServerAway(status)) message = t('The server could not be reached. Send the file again when it is back.')
  if (status === 0) message = t('The upload broke off. Check the connection and the size of the file, and try again.')
  return { ok: false, error: refusalFrom({ message }) }
}

function sizeOf(file: Blob | FormData) {
  const parts = file instanceof Blob ? [file] : [...file.values()]
  return parts.reduce((sum, part) => sum + (typeof part === 'string' ? part.length : part.size), 0)
}

/** Asked first, since a tunnel may take the whole file before it refuses, or just drop the connection. */
async function tunnelRefusal(size: number) {
  const answer = size > SMALL_FILE ? await askOverHttp(TunnelUploadLimitDocument, {}) : undefined
  const megabytes = answer?.ok && answer.data.server.tunnelUploadLimitMb
  if (!megabytes || size <= megabytes * MEGABYTE) return undefined
  const message = t(
    'That file is too large for the tunnel, which carries {megabytes} MB at most. Upload it on the computer that runs the server, at its local address.',
    { megabytes },
  )
  return refusalFrom({ message })
}

/** It never throws, and `onProgress` is given 0 to 1. */
export async function sendFile<Data>(
  path: string,
  query: Record<string, string>,
  file: Blob | FormData,
  onProgress?: (share: number) => void,
): Promise<Answer<Data>> {
  const error = await tunnelRefusal(sizeOf(file))
  if (error) return { ok: false, error }
  return new Promise<Answer<Data>>((resolve) => {
    const request = new XMLHttpRequest()
    request.open('POST', serverUrl(`${path}?${new URLSearchParams(query)}`))
    request.responseType = 'json'
    const headers = {
      ...(file instanceof Blob && { 'Content-Type': 'application/octet-stream' }),
      ...credentialsHeader(),
      ...languageHeader(),
      ...tunnelHeader(),
    }
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0)
    request.onloadend = () => resolve(answerOf(request))
    request.send(file)
  })
}
