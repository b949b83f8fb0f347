// Files go over plain HTTP, by XMLHttpRequest since fetch cannot tell how far an upload has got.
import { languageHeader, t } from '~/i18n'

import { type Answer, csrfHeader, type Refusal, refusalFrom, serverUrl } from './http'

const TOO_LARGE = 413

function answerOf<Data>({ status, response }: XMLHttpRequest): Answer<Data> {
  const errors: Refusal[] | undefined = response?.errors
  if (errors) return errors[0] ? { ok: false, error: errors[0] } : { ok: true, data: response }
  let message = t('The server answered with error {status}.', { status })
  if (status === TOO_LARGE) message = t('That file is too large for this server.')
  if (status === 0) message = t('The upload broke off. Check the connection and the size of the file, and try again.')
  return { ok: false, error: refusalFrom({ message }) }
}

/** It never throws, and `onProgress` is given 0 to 1. */
export function sendFile<Data>(
  path: string,
  query: Record<string, string>,
  file: Blob | FormData,
  onProgress?: (share: number) => void,
) {
  return new Promise<Answer<Data>>((resolve) => {
    const request = new XMLHttpRequest()
    request.open('POST', serverUrl(`${path}?${new URLSearchParams(query)}`))
    request.responseType = 'json'
    const headers = {
      ...(file instanceof Blob && { 'Content-Type': 'application/octet-stream' }),
      ...csrfHeader(),
      ...languageHeader(),
    }
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0)
    request.onloadend = () => resolve(answerOf(request))
    request.send(file)
  })
}
