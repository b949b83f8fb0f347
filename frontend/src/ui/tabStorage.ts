import { createJSONStorage } from 'zustand/middleware'

function unlessRefused<Result>(work: (storage: Storage) => Result) {
  try {
    return work(sessionStorage)
  } catch {
    return null
  }
}

/** sessionStorage for zustand's `persist`. Where a browser refuses it, the store lasts until the page closes. */
export const tabStorage = <State>() =>
  createJSONStorage<State>(() => ({
    getItem: (name) => unlessRefused((storage) => storage.getItem(name)),
    setItem: (name, value) => unlessRefused((storage) => storage.setItem(name, value)),
    removeItem: (name) => unlessRefused((storage) => storage.removeItem(name)),
  }))
