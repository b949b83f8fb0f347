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

export function forgetAll(prefix: string) {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX + prefix)) localStorage.removeItem(key)
  } catch {
    // Nothing was stored.
  }
}
