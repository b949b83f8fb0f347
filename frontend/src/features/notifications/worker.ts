// The service worker's part in Web Push. scripts/service-worker.ts builds it into sw.js, so it can import nothing.

/** As games/features/notifications/sending.py writes it. */
interface Push {
  title: string
  body?: string
  lang?: string
  tag?: string
  /** Relative to the app's address. */
  url?: string
}

// TypeScript cannot hold a page's and a worker's globals in one project.
interface Tab {
  url: string
  frameType: string
  focus(): Promise<unknown>
  navigate(url: string): Promise<unknown>
}
interface WorkerEvent {
  data: { json(): Push } | null
  notification: Notification
  waitUntil(work: Promise<unknown>): void
}
const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration
  clients: { matchAll(options: { type: 'window' }): Promise<Tab[]>; openWindow(url: string): Promise<unknown> }
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void
}

const HOME = worker.registration.scope

function read({ data }: WorkerEvent): Push {
  try {
    return { title: 'NDT', ...data?.json() }
  } catch {
    return { title: 'NDT' }
  }
}

/** Every push shows something, since Safari withdraws the permission after one that does not. */
function show({ title, body, lang, tag, url }: Push) {
  const data = new URL(url ?? '', HOME).href
  // Without `renotify`, one that replaces an earlier one would come in silence.
  const options = { body, lang, tag, renotify: !!tag, icon: 'icon-192.png', data }
  return worker.registration.showNotification(title, options)
}

/** In a tab that shows that table, or else the home page. A game in another tab is left alone. */
async function open(url: string) {
  const fragmentOf = (address: string) => new URL(address).hash.split('/')
  const pageOf = (address: string) => address.replace(/[?#].*/, '')
  const tabs = (await worker.clients.matchAll({ type: 'window' })).filter(
    (tab) => tab.frameType !== 'nested' && pageOf(tab.url) === pageOf(url),
  )
  const tab =
    tabs.find((each) => fragmentOf(each.url)[2] === fragmentOf(url)[2]) ?? tabs.find((each) => !fragmentOf(each.url)[1])
  if (!tab) return worker.clients.openWindow(url)
  const [arrival] = await Promise.allSettled([tab.url === url || tab.navigate(url), tab.focus()])
  if (arrival.status === 'rejected') return worker.clients.openWindow(url)
}

worker.addEventListener('push', (event) => event.waitUntil(show(read(event))))
worker.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(open(event.notification.data ?? HOME))
})

export {}
