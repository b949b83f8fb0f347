const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/

/** The app's address for another device: the one in use if it is not loopback, or else the server's own. */
export function shareableAddress(pageUrl: string, shareUrl: string | null) {
  const here = new URL('.', pageUrl)
  const address = LOOPBACK.test(here.hostname) && shareUrl ? new URL(shareUrl) : here
  return { address: address.href, isLocalOnly: LOOPBACK.test(address.hostname) }
}
