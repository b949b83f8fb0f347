// One API token for all of the explorer's tabs, so that no tab falls back on the cookie by surprise.
import { create } from 'zustand'

const KEY = 'ndt:explorer-token'
const BEARER = /"authorization"\s*:\s*"bearer\s+([^"\s]+)\s*"/i

// It outlives a reload, but not the browser's tab.
export const useToken = create<string>(() => sessionStorage.getItem(KEY) ?? '')

export function setToken(token: string) {
  useToken.setState(token, true)
  sessionStorage.setItem(KEY, token)
}

/** A token that is typed into any tab's headers becomes the token of all. */
export function adoptTokenIn(headers: string) {
  const token = BEARER.exec(headers)?.[1]
  if (token) setToken(token)
}

export function withToken(headers: Record<string, unknown> = {}) {
  adoptTokenIn(JSON.stringify(headers))
  const token = useToken.getState().trim()
  const others = Object.entries(headers).filter(([name]) => !token || name.toLowerCase() !== 'authorization')
  return { ...Object.fromEntries(others), ...(token && { Authorization: `Bearer ${token}` }) }
}
