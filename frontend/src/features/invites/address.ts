const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/
const HOME_NETWORK = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.+\.(local|lan)|[\w-]+|\[f.+\])$/

/** From the narrowest to the widest. */
const REACHES = ['computer', 'network', 'anywhere'] as const
export type Reach = (typeof REACHES)[number]

function reachOf({ hostname }: URL): Reach {
  if (LOOPBACK.test(hostname)) return 'computer'
  return HOME_NETWORK.test(hostname) ? 'network' : 'anywhere'
}

/** The app's address for another device: the one in use, unless more people can reach the server's own. */
export function shareableAddress(pageUrl: string, shareUrl: string | null) {
  const here = new URL('.', pageUrl)
  const servers = new URL(shareUrl ?? here)
  const width = (url: URL) => REACHES.indexOf(reachOf(url))
  const address = width(servers) > width(here) || reachOf(here) === 'computer' ? servers : here
  return { address: address.href, reach: reachOf(address) }
}

/** Whether this is the server's shared address, and that will change at its next start. */
export function isTemporary(
  url: string,
  { shareUrl, shareUrlLasts }: { shareUrl: string | null; shareUrlLasts: boolean },
) {
  return !shareUrlLasts && !!shareUrl && new URL(shareUrl).hostname === new URL(url).hostname
}
