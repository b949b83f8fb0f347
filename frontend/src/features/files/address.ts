import { serverUrl } from '~/api/http'
import { whereAmI } from '~/table/live/store'

/** The address of a file, as this seat may have it. */
export const fileUrl = (path: string, query: Record<string, string> = {}) =>
  serverUrl(`files/${path}?${new URLSearchParams({ ...whereAmI(), ...query })}`)
