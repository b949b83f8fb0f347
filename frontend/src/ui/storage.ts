// localStorage as JSON. A browser may refuse it or have it full, and the app then carries on without.
const PREFIX = 'ndt:'

export function recall<T>(key: string): T | undefined {
  try {
    const text = localStorage.getItem(PREFIX + key)
    return text === null ? undefined : (JSON.parse(text) as T)
  } catch {
    return undefined
  }
}

/** Remembering `undefined` forgets. */
export function remember(key: string, value: unknown) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key)
    else localStorage.setItem(PREFIX + key, JSON.stringify(value))
  } catch {
    // The value lasts until the page closes.
  }
}

export function keysUnder(prefix: string) {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + prefix) ? key.slice(PREFIX.length) : []))
  } catch {
    return []
  }
}

export function forgetAll(prefix: string) {
  for (const key of keysUnder(prefix)) remember(key, undefined)
}

export const recallAll = <T>(prefix: string) => keysUnder(prefix).flatMap((key) => recall<T>(key) ?? [])
