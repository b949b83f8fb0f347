import { expect, test } from 'vitest'

import { initialsOf } from './Avatar'

test.each([
  ['Ada Lovelace', 'AL'],
  ['e\u0301mile', 'e\u0301'],
  ['👩🏽‍🚀 🇫🇷', '👩🏽‍🚀🇫🇷'],
  ['किरण', 'कि'],
  ['ليلى حسن', 'ل\u200cح'],
  ['(李) 明', '李明'],
  ['…', '?'],
])('the initials of %s are whole graphemes', (name, initials) => {
  expect(initialsOf(name)).toBe(initials)
})
