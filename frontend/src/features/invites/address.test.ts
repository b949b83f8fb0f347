import { expect, test } from 'vitest'

import { isTemporary, shareableAddress } from './address'

test.each([
  ['http://127.0.0.1:8000/#/table/a', null, 'http://127.0.0.1:8000/', 'computer'],
  ['http://[::1]:8000/', null, 'http://[::1]:8000/', 'computer'],
  ['http://localhost:8000/', 'http://192.168.1.7:8000/', 'http://192.168.1.7:8000/', 'network'],
  ['http://laptop.local:8000/', 'http://192.168.1.7:8000/', 'http://laptop.local:8000/', 'network'],
  ['http://192.168.1.7:8000/', 'https://a.tunnel.test/', 'https://a.tunnel.test/', 'anywhere'],
  ['https://example.org/games/ndt/#/table/a', 'http://10.0.0.2:8000/', 'https://example.org/games/ndt/', 'anywhere'],
])('a page at %s, on a server that shares %s, hands out %s', (page, shared, address, reach) => {
  expect(shareableAddress(page, shared)).toEqual({ address, reach })
})

test.each([
  ['https://a.tunnel.test/#/table/a', false, true],
  ['https://a.tunnel.test/#/table/a', true, false],
  ['http://127.0.0.1:8000/#/table/a', false, false],
])('%s, when the shared address lasts is %s, is temporary: %s', (url, shareUrlLasts, expected) => {
  expect(isTemporary(url, { shareUrl: 'https://a.tunnel.test/', shareUrlLasts })).toBe(expected)
})
