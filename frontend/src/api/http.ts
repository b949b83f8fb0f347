// GraphQL over HTTP. A request that the network loses is sent again, so every mutation carries a request id.
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core'

import { languageHeader, t } from '~/i18n'

import { bearerHeader, bearerReviver, usesCookie } from './bearer'
import type { RefusalFragment } from './generated/api/refusal'
import { beforeRetrying, when } from './line'
import { meansServerAway } from './serverAway'

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string }
export type Refusal = RefusalFragment
export type Answer<Data> = { ok: true; data: Data } | { ok: false; error: Refusal }

export interface ServerError {
  message: string
  extensions?: Partial<Refusal>
}

const TRIES = 24
const PATIENCE_MS = 20_000

/** An address on this server, which may live under any path. */
export const serverUrl = (path: string) => new URL(path, location.href).href

/** The server accepts a copy of any of these cookies. */
const CSRF_COOKIE = /(?:^|; )(?:csrftoken|ndt_csrf_\w+)=([^;]*)/

export const csrfHeader = () => ({ 'X-CSRFToken': document.cookie.match(CSRF_COOKIE)?.[1] ?? '' })

/** Without it, a free ngrok tunnel answers with its warning page. */
export const tunnelHeader = (): Record<string, string> =>
  /\.ngrok(-free)?\.\w+$/.test(location.hostname) ? { 'ngrok-skip-browser-warning': '1' } : {}

/** What says who is asking: the cookie's CSRF token, or else this page's API token. */
export const credentialsHeader = () => (usesCookie() ? csrfHeader() : bearerHeader())

export const pause = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds))

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

export function refusalFrom({ message, extensions }: ServerError): Refusal {
  return { code: 'INTERNAL', field: null, params: {}, ...extensions, message }
}

/** Undefined when the request may not have arrived, or its answer did not. */
async function post<Data>(body: string): Promise<Answer<Data> | undefined> {
  let response: Response, text: string
  const attempt = new AbortController()
  const timer = setTimeout(() => attempt.abort(), PATIENCE_MS)
  // What was sent while the socket was dead is probably stuck on a dead connection too.
  const stopListening = when('reconnected', () => attempt.abort())
  try {
    response = await fetch(serverUrl('graphql'), {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...languageHeader(),
        ...tunnelHeader(),
        ...credentialsHeader(),
      },
      // With a token the server ignores its own cookie, and a proxy in front of it may need another.
      credentials: usesCookie() || bearerHeader().Authorization ? 'same-origin' : 'omit',
      body,
      signal: attempt.signal,
    })
    text = await response.text()
  } catch {
    return undefined
  } finally {
    clearTimeout(timer)
    stopListening()
  }
  if (meansServerAway(response.status)) return undefined
  let result: { data?: Data; errors?: ServerError[] } = {}
  try {
    result = JSON.parse(text, bearerReviver())
  } catch {
    // A proxy's own error page, reported below by its status.
  }
  if (result.data && !result.errors) return { ok: true, data: result.data }
  // The database went away, perhaps just after the move was stored.
  if (result.errors?.[0]?.extensions?.code === 'UNAVAILABLE') return undefined
  const message = t('The server answered with error {status}.', { status: response.status })
  return { ok: false, error: refusalFrom(result.errors?.[0] ?? { message }) }
}

export function unreachable() {
  const message = t('The server could not be reached. When it is back, check whether that went through.')
  return { ok: false, error: refusalFrom({ message, extensions: { code: 'UNREACHABLE' } }) } as const
}

/** One try over HTTP. Undefined when the request may not have arrived, or its answer did not. */
export async function askOverHttp<Data, Variables>(operation: Operation<Data, Variables>, variables: Variables) {
  const body = JSON.stringify({ query: operation.toString(), variables })
  const answer = await post<Data>(body)
  if (!answer || answer.ok || answer.error.code !== 'CROSS_SITE') return answer
  // The CSRF cookie was cleared. The app's page sets it.
  await fetch(serverUrl('.'), { cache: 'no-store' }).catch(() => undefined)
  return post<Data>(body)
}

export const backOff = (tries: number) => beforeRetrying(Math.min(3000, 250 * 2 ** tries))

/** Never throws. It keeps trying for about a minute, and then answers with the code UNREACHABLE. */
export async function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Variables,
): Promise<Answer<Data>> {
  for (let tries = 0; tries < TRIES; tries++) {
    const answer = await askOverHttp(operation, variables)
    if (answer) return answer
    await backOff(tries)
  }
  return unreachable()
}

type Payloads = Record<string, { errors: Refusal[] }>
export type Mutation<Data extends Payloads, Input> = Operation<Data, { input: Input }>

/** The last mutation, if it got no answer. It may have been made, so pressing again sends it under the same id. */
let unanswered: { sent: string; requestId: string } | undefined

/** Runs a mutation that selects `errors { ...Refusal }`, and answers with its payload or its first error. */
export async function mutate<Data extends Payloads, Input>(
  mutation: Mutation<Data, Input>,
  input: NoInfer<Input>,
): Promise<Answer<Data[keyof Data]>> {
  const sent = JSON.stringify([mutation.toString(), input])
  const requestId = unanswered?.sent === sent ? unanswered.requestId : randomId()
  const answer = await request(mutation, { input: { requestId, ...input } })
  unanswered = !answer.ok && answer.error.code === 'UNREACHABLE' ? { sent, requestId } : undefined
  if (!answer.ok) return answer
  const payload = Object.values(answer.data)[0] as Data[keyof Data]
  return payload.errors[0] ? { ok: false, error: payload.errors[0] } : { ok: true, data: payload }
}
