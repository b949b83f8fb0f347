import { afterEach, expect, test, vi } from 'vitest'

import { askOverHttp, type Operation } from './http'
import { sendFile } from './sendFile'

const QUERY = '{ me { id } }' as Operation<unknown, object>

afterEach(() => vi.unstubAllGlobals())

function serverAnswers(body: string, status = 200) {
  vi.stubGlobal('location', { href: 'https://a.tunnel.test/', hostname: 'a.tunnel.test' })
  vi.stubGlobal('document', { cookie: '' })
  vi.stubGlobal('fetch', async () => new Response(body, { status }))
}

test.each([404, 502, 503, 504, 524, 530])(
  'a request that gets a page with status %i is left to be sent again',
  async (status) => {
    serverAnswers('<h1>Tunnel down</h1>', status)
    expect(await askOverHttp(QUERY, {})).toBeUndefined()
  },
)

test('any other error page is a refusal', async () => {
  serverAnswers('<h1>Forbidden</h1>', 403)
  expect(await askOverHttp(QUERY, {})).toMatchObject({ ok: false })
})

test('a file too large for the tunnel is refused before it is sent', async () => {
  serverAnswers(JSON.stringify({ data: { server: { tunnelUploadLimitMb: 10 } } }))
  const form = new FormData()
  form.set('file', new Blob([new Uint8Array(11 << 20)]))
  expect(await sendFile('files/campaign/import', {}, form)).toMatchObject({
    error: { message: expect.stringContaining('too large for the tunnel, which carries 10 MB') },
  })
})
