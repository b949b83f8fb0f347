import { afterEach, expect, test, vi } from 'vitest'

import { pushObstacle } from './obstacles'

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)'
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)'

afterEach(() => void vi.unstubAllGlobals())

test.each([
  { obstacle: undefined, permission: 'default' },
  { obstacle: undefined, permission: 'granted', userAgent: IPHONE, touches: 5, installed: true },
  { obstacle: 'denied', permission: 'denied' },
  { obstacle: 'insecure', secure: false, userAgent: IPHONE, touches: 5 },
  { obstacle: 'notOnHomeScreen', userAgent: IPHONE, touches: 5 },
  { obstacle: 'notOnHomeScreen', userAgent: MAC, touches: 5 },
  { obstacle: 'unsupported', userAgent: MAC },
  { obstacle: 'unsupported', userAgent: IPHONE, touches: 5, installed: true },
])('the obstacle in %o', ({ obstacle, permission, secure = true, userAgent = '', touches = 0, installed = false }) => {
  vi.stubGlobal('isSecureContext', secure)
  vi.stubGlobal('navigator', { userAgent, maxTouchPoints: touches, serviceWorker: {} })
  vi.stubGlobal('matchMedia', () => ({ matches: installed }))
  if (permission) vi.stubGlobal('PushManager', {}).stubGlobal('Notification', { permission })
  expect(pushObstacle()).toBe(obstacle)
})
