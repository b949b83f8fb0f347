// An embedded view may sit in anyone's frame, so it bears the token in its address and never the cookie.

/** Undefined on every other page. */
export const embedSecret = globalThis.document?.documentElement.hasAttribute('data-embed')
  ? location.hash.replace(/\W/g, '') || 'missing'
  : undefined

export const embedHeader = { Authorization: `Bearer ${embedSecret}` }

let pictureKey = ''

export function openPicturesWith(key: string) {
  pictureKey = key
}

function revive(name: string, value: unknown) {
  if (name === 'moves') return []
  const isPicture = /url$/i.test(name) && typeof value === 'string' && value.startsWith('pictures/')
  return isPicture ? `${value}?key=${pictureKey}` : value
}

/** Lets the table's own components draw an embedded view: they get no moves, and pictures that need no cookie. */
export const embedReviver = embedSecret ? revive : undefined
