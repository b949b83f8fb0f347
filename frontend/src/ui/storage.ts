// localStorage as JSON. What a browser refuses to store, or has no room for, lasts until the page closes.
let namespace = 'ndt:'

/** Gives this page keys of its own, apart from the app's. Call it before anything is read. */
export function storeUnder(name: string) {
  namespace = `ndt-${name}:`
}

/** What each key last held, so that the same text always reads as the same object. */
const parsed = new Map<string, { text: string; value: unknown }>()
const unstored = new Map<string, unknown>()
const watchers = new Set<{ prefix: string; listener: () => void }>()

/** Null stands for every key. */
function changed(key: string | null) {
  for (const { prefix, listener } of [...watchers]) if (key === null || key.startsWith(prefix)) listener()
}

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === null || key.startsWith(namespace)) changed(key && key.slice(namespace.length))
})
// A page that comes back from the browser's history heard nothing while it was away.
globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && changed(null))

/** Calls back when this tab or another changes a key that starts so. Returns the way to stop. */
export function watchStorage(prefix: string, listener: () => void) {
  const watcher = { prefix, listener }
  watchers.add(watcher)
  return () => void watchers.delete(watcher)
}

/** Callers share the value, so none may change it in place. */
export function recall<T>(key: string): T | undefined {
  if (unstored.has(key)) return unstored.get(key) as T
  try {
    const text = localStorage.getItem(namespace + key)
    if (text === null) parsed.delete(key)
    else if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: JSON.parse(text) })
    return parsed.get(key)?.value as T | undefined
  } catch {
    return undefined
  }
}

/** Remembering `undefined` forgets. */
export function remember(key: string, value: unknown) {
  unstored.delete(key)
  parsed.delete(key)
  try {
    if (value === undefined) localStorage.removeItem(namespace + key)
    else {
      const text = JSON.stringify(value)
      localStorage.setItem(namespace + key, text)
      parsed.set(key, { text, value })
    }
  } catch {
    if (value !== undefined) unstored.set(key, value)
  }
  changed(key)
}

/** Whether the browser refused the key's value, which then lasts only until the page closes. */
export const isUnstored = (key: string) => unstored.has(key)

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(namespace) ? key.slice(namespace.length) : []))
  } catch {
    return []
  }
}

export const keysUnder = (prefix: string) =>
  [...new Set([...storedKeys(), ...unstored.keys()])].filter((key) => key.startsWith(prefix))

export function forgetAll(prefix: string) {
  for (const key of keysUnder(prefix)) remember(key, undefined)
}

export const recallAll = <T>(prefix: string) => keysUnder(prefix).flatMap((key) => recall<T>(key) ?? [])
