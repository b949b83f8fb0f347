import { expect, test } from 'vitest'

import { isUniversalVtt } from './isUniversalVtt'

test.each([
  ['UTF-8', '\r\n {"format"', true],
  ['UTF-8 with its mark', '\xEF\xBB\xBF// Exported\n{', true],
  ['UTF-16', '\xFF\xFE{\0"\0', true],
  ['big-endian UTF-32', '\0\0\xFE\xFF\0\0\0{', true],
  ['a PNG', '\x89PNG\r\n', false],
  ['a JPEG whose EXIF length has the byte of a brace', '\xFF\xD8\xFF\xE1{\x10Exif', false],
])('a file that begins as %s', async (_, start, expected) => {
  const bytes = Uint8Array.from(start, (letter) => letter.charCodeAt(0))
  expect(await isUniversalVtt(new Blob([bytes]))).toBe(expected)
})
