// The moments at which it is worth trying the server again without waiting.

/** `woke`: the device is awake or online again. `reconnected`: the socket is back after a break. */
const line = new EventTarget()
type Moment = 'woke' | 'reconnected'

export const tell = (moment: Moment) => void line.dispatchEvent(new Event(moment))

/** Returns the way to stop listening. */
export function when(moment: Moment, listener: () => void) {
  line.addEventListener(moment, listener)
  return () => line.removeEventListener(moment, listener)
}

/** A pause before another try, which either moment cuts short. */
export function beforeRetrying(milliseconds: number) {
  return new Promise<void>((resolve) => {
    const timer = setTimeout(finish, milliseconds)
    const stops = [when('woke', finish), when('reconnected', finish)]
    function finish() {
      clearTimeout(timer)
      stops.forEach((stop) => stop())
      resolve()
    }
  })
}

export function noticeWaking() {
  addEventListener('online', () => tell('woke'))
  addEventListener('pageshow', ({ persisted }) => persisted && tell('woke'))
  document.addEventListener('visibilitychange', () => document.hidden || tell('woke'))
}
