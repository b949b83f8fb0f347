// Every address is a fragment, so the app works under any path and no server log holds a link's secret.
export const HOME = '#/'
export const tableHref = (campaignId: string, seatId?: string) => `#/table/${campaignId}${seatId ? `/${seatId}` : ''}`
export const binderHref = (campaignId: string, seatId: string) => `#/binder/${campaignId}/${seatId}`
export const inviteHref = (code: string) => `#/join/${code}`
export const oneTimeHref = (secret: string) => `#/link/${secret}`
export const manualHref = (page = '', anchor = '') => ['#/manual', page, anchor].filter(Boolean).join('/')

export function go(href: string) {
  location.hash = href
}

/** Leaves no way back, as when a link has been used up. */
export function goInstead(href: string) {
  location.replace(href)
}
