// The service worker. It keeps only the offline page: the app itself always comes from the server, so a browser
// is never held on an old release. scripts/service-worker.ts builds it, and declares RELEASE and FILES above it.

/** Changes with any of the files, and so makes this a new worker. */
declare const RELEASE: string
/** The offline page first, and then what it loads. */
declare const FILES: [string, ...string[]]

// TypeScript cannot hold a page's and a worker's globals in one project.
interface WorkerEvent {
  request: Request
  waitUntil(work: Promise<unknown>): void
  respondWith(response: Promise<Response>): void
}
const worker = globalThis as unknown as {
  registration: { scope: string }
  clients: { claim(): Promise<void> }
  skipWaiting(): Promise<void>
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void
}

const PATIENCE_MS = 10_000
/** As in api/serverAway.ts. */
const meansServerAway = (status: number) => [404, 502, 503, 504].includes(status) || (status >= 520 && status <= 530)

const HOME = worker.registration.scope
// Caches belong to the whole origin, which other servers may share.
const OURS = `ndt ${HOME} `
const CACHE = OURS + RELEASE
const KEPT = FILES.map((file) => new URL(file, HOME).href)

async function install() {
  const cache = await caches.open(CACHE)
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })))
  await worker.skipWaiting()
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name)
  await worker.clients.claim()
}

const kept = (file: string | Request) => caches.match(file, { cacheName: CACHE, ignoreVary: true })

async function appOrOfflinePage(request: Request) {
  const asked = fetch(request)
  const tooLong = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))
  const response = await Promise.race([asked.catch(() => undefined), tooLong])
  return response && !meansServerAway(response.status) ? response : ((await kept(FILES[0])) ?? asked)
}

worker.addEventListener('install', (event) => event.waitUntil(install()))
worker.addEventListener('activate', (event) => event.waitUntil(activate()))
worker.addEventListener('fetch', (event) => {
  const { request } = event
  if (request.method !== 'GET') return
  if (request.mode === 'navigate') {
    if (request.url.replace(/[?#].*/, '') === HOME) event.respondWith(appOrOfflinePage(request))
  } else if (KEPT.includes(request.url)) {
    // The name of each holds a hash of its content, so a kept one is never stale.
    event.respondWith(kept(request).then((response) => response ?? fetch(request)))
  }
})

export {}
