// A page in another site's frame cannot count on the cookie, and must not use it. It bears an API token instead.

/** An embedded view has its token in its address. Undefined on every other page. */
export const embedSecret = globalThis.document?.documentElement.hasAttribute('data-embed')
  ? location.hash.replace(/\W/g, '') || 'missing'
  : undefined

/** Undefined on a page that uses the cookie, and null on one that has no token yet. */
let secret: string | null | undefined = embedSecret
let pictureKey = ''

/** Sends this token from now on. Null sends neither a token nor the cookie. */
export function bearToken(token: string | null) {
  secret = token
}

export const usesCookie = () => secret === undefined

export const bearerHeader = (): Record<string, string> => (secret ? { Authorization: `Bearer ${secret}` } : {})

export function openPicturesWith(key: string) {
  pictureKey = key
}

function revive(name: string, value: unknown) {
  if (name === 'moves' && embedSecret) return []
  const isPicture = /url$/i.test(name) && typeof value === 'string' && value.startsWith('pictures/')
  return isPicture ? `${value}?key=${pictureKey}` : value
}

/** Lets the table's own components draw such a page: pictures need no cookie, and an embedded view gets no moves. */
export const bearerReviver = () => (usesCookie() ? undefined : revive)
