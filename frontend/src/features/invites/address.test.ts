import { expect, test } from 'vitest'

import { shareableAddress } from './address'

test.each([
  ['http://127.0.0.1:8000/#/table/a', null, 'http://127.0.0.1:8000/', true],
  ['http://[::1]:8000/', null, 'http://[::1]:8000/', true],
  ['http://localhost:8000/', 'http://192.168.1.7:8000/', 'http://192.168.1.7:8000/', false],
  ['https://example.org/games/ndt/#/table/a', 'http://10.0.0.2:8000/', 'https://example.org/games/ndt/', false],
])('a page at %s, on a server that shares %s, hands out %s', (page, shared, address, isLocalOnly) => {
  expect(shareableAddress(page, shared)).toEqual({ address, isLocalOnly })
})
