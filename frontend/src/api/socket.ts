// One WebSocket for the page. It reconnects for ever, and notices a line that has gone silent.
import { createClient } from 'graphql-ws'
import { create } from 'zustand'

import { languageHeader } from '~/i18n'

import { bearerHeader, bearerReviver } from './bearer'
import { type Answer, type Operation, pause, type Refusal, refusalFrom, type ServerError, serverUrl } from './http'
import { beforeRetrying, tell, when } from './line'

const NORMAL_CLOSURE = 1000
const PING_EVERY_MS = 1500
const WARN_AFTER_MS = 3000
const GIVE_UP_AFTER_MS = 10_000
const LONGEST_PATIENCE_MS = 80_000
const NEW_COOKIE_WITHIN_MS = 500

/** False from when the socket closes, or misses a ping, until it answers again. */
export const useIsReachable = create<boolean>(() => true)

let timers: ReturnType<typeof setTimeout>[] = []
let lastHeardAt = 0
let pingedAt = 0
let openedAt = 0
let wasCutOff = false
let isOpen = false
/** Doubled each time that it runs out on an open socket, since the line may be slow and not dead. */
let patienceMs = GIVE_UP_AFTER_MS

/** A pong waits behind whatever the server sent before it, so any message starts the wait for it afresh. */
function heard() {
  lastHeardAt = Date.now()
  const isAwaitingPong = timers.length > 0
  settle(true)
  if (isAwaitingPong) expectAnswer()
}

function giveUp() {
  if (isOpen) patienceMs = Math.min(2 * patienceMs, LONGEST_PATIENCE_MS)
  client.terminate()
}

function ponged() {
  // One that came promptly shows that the line is clear again.
  if (Date.now() - pingedAt < WARN_AFTER_MS && Date.now() - openedAt > patienceMs) patienceMs = GIVE_UP_AFTER_MS
  settle(true)
}

function pinged() {
  pingedAt = Date.now()
  expectAnswer()
}

/** For a ping, or a handshake, which a browser would wait minutes for. */
function expectAnswer() {
  timers.push(
    setTimeout(() => useIsReachable.setState(false, true), WARN_AFTER_MS),
    setTimeout(giveUp, isOpen ? patienceMs : GIVE_UP_AFTER_MS),
  )
}

function settle(isReachable: boolean) {
  timers.forEach(clearTimeout)
  timers = []
  useIsReachable.setState(isReachable, true)
}

const REVOKED = 'API_TOKEN_INVALID'
const isRevocation = (event: unknown) => !!(event as Partial<CloseEvent> | undefined)?.reason?.startsWith(REVOKED)

const client = createClient({
  url: () => serverUrl('graphql').replace(/^http/, 'ws'),
  connectionParams: () => ({ ...languageHeader(), ...bearerHeader() }),
  jsonMessageReviver: bearerReviver(),
  keepAlive: PING_EVERY_MS,
  retryAttempts: Infinity,
  shouldRetry: (event) => !isRevocation(event),
  retryWait: (retries) => beforeRetrying(Math.min(3000, 300 * 2 ** retries) * (0.5 + Math.random() / 2)),
  on: {
    connecting: expectAnswer,
    connected() {
      isOpen = true
      openedAt = Date.now()
      settle(true)
      if (wasCutOff) tell('reconnected')
      wasCutOff = false
    },
    closed(event) {
      isOpen = false
      // A normal closure is ours, on leaving a table.
      wasCutOff = (event as CloseEvent).code !== NORMAL_CLOSURE
      lastHeardAt = 0
      settle(!wasCutOff)
    },
    message: heard,
    pong: (received) => received && ponged(),
    ping: (received) => received || pinged(),
  },
})

// Timers stand still while a phone sleeps, and its socket looks open although the server has long since dropped it.
when('woke', () => {
  if (lastHeardAt && Date.now() - lastHeardAt > GIVE_UP_AFTER_MS) client.terminate()
})

let reopening: Promise<void> | undefined

/** Drops the socket, once for all the subscriptions that ask, so that the next one is opened afresh. */
function withTheLatestCookie() {
  return (reopening ??= pause(NEW_COOKIE_WITHIN_MS).then(() => {
    reopening = undefined
    if (isOpen) client.terminate()
  }))
}

/** Refusals that subscribing again would only repeat. */
const FINAL = ['NO_SEAT', 'NOT_SIGNED_IN', 'NOT_FOUND', 'BAD_REQUEST', REVOKED]

interface Listener<Data> {
  onData: (data: Data) => void
  /** The server has ended it for good. */
  onEnd?: (reason: Refusal) => void
  /** It broke off, and is about to be made again. */
  onBreak?: () => void
}

/** Subscribes until the function that it returns is called. */
export function subscribe<Data, Variables extends Record<string, unknown>>(
  subscription: Operation<Data, Variables>,
  variables: Variables,
  { onData, onEnd, onBreak }: Listener<Data>,
) {
  let isWanted = true
  let stop: (() => void) | undefined

  function start() {
    if (!isWanted) return
    let failure: ServerError | undefined
    let isOver = false
    let hasData = false
    function finish() {
      if (!isWanted || isOver) return
      isOver = true
      const reason = failure && refusalFrom(failure)
      if (reason?.code === 'NOT_SIGNED_IN' && hasData) {
        // A socket keeps the cookie that it opened with. Changing the password gives this browser a new one.
        onBreak?.()
        return void withTheLatestCookie().then(start)
      }
      if (reason && FINAL.includes(reason.code)) return onEnd?.(reason)
      onBreak?.()
      void beforeRetrying(1500).then(start)
    }
    stop = client.subscribe<Data>(
      { query: subscription.toString(), variables },
      {
        next({ data, errors }) {
          hasData ||= !errors
          if (!errors && data && isWanted) return onData(data)
          // A frame was lost, so what follows it cannot be trusted.
          failure = errors?.[0]
          stop?.()
        },
        error(error) {
          if (Array.isArray(error)) failure = error[0]
          if (isRevocation(error)) failure = { message: (error as CloseEvent).reason, extensions: { code: REVOKED } }
          finish()
        },
        complete: finish,
      },
    )
  }

  start()
  return () => {
    isWanted = false
    stop?.()
  }
}

/** Sends a passing signal, such as a drag. It is never sent twice, and is dropped while the line is down. */
export function signal<Variables extends Record<string, unknown>>(
  mutation: Operation<unknown, Variables>,
  variables: Variables,
) {
  if (!useIsReachable.getState()) return
  const ignore = () => undefined
  const stop = client.subscribe(
    { query: mutation.toString(), variables },
    { next: ignore, error: ignore, complete: () => forget() },
  )
  const forget = client.on('closed', () => stop())
}

/** One query or mutation over the socket. Undefined if that is not open, closes, or gives no answer in time. */
export function askOverSocket<Data, Variables extends Record<string, unknown>>(
  operation: Operation<Data, Variables>,
  variables: Variables,
): Promise<Answer<Data> | undefined> {
  if (!isOpen || !useIsReachable.getState()) return Promise.resolve(undefined)
  return new Promise((resolve) => {
    const refuse = (error?: ServerError) => resolve(error && { ok: false, error: refusalFrom(error) })
    // Stopping also keeps the client from sending the operation again on its next connection.
    function finish() {
      resolve(undefined)
      clearTimeout(timer)
      stopListening()
      stop()
    }
    const timer = setTimeout(finish, WARN_AFTER_MS)
    const stopListening = client.on('closed', finish)
    const stop = client.subscribe<Data>(
      { query: operation.toString(), variables },
      {
        next: ({ data, errors }) => (data && !errors ? resolve({ ok: true, data }) : refuse(errors?.[0])),
        error(error) {
          refuse(Array.isArray(error) ? error[0] : undefined)
          finish()
        },
        complete: finish,
      },
    )
  })
}
