/**
 * Whether this status, for one of the server's own addresses, is a proxy's or a tunnel's word that the server is away.
 * A stopped tunnel answers 530 at Cloudflare, whose other gateway errors start at 520, and 404 at ngrok.
 * The service worker has a copy of this, since it can import nothing.
 */
export const meansServerAway = (status: number) =>
  [404, 502, 503, 504].includes(status) || (status >= 520 && status <= 530)
