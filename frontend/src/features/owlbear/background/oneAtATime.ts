const RETRY_MS = 2000

/**
 * Makes a job that brings Owlbear up to date safe to ask for at any rate. Asks that come while it runs make it run once
 * more. One that fails, as when the scene closes under it, is tried again after a pause.
 */
export function oneAtATime(job: () => Promise<void>) {
  let isRunning = false
  let isWanted = false
  let retry: ReturnType<typeof setTimeout> | undefined

  async function drain() {
    isRunning = true
    while (isWanted) {
      isWanted = false
      clearTimeout(retry)
      await job().catch(() => (retry = setTimeout(ask, RETRY_MS)))
    }
    isRunning = false
  }

  function ask() {
    isWanted = true
    if (!isRunning) void drain()
  }
  return ask
}
