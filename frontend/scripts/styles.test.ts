import { globSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'

import { expect, test } from 'vitest'

test('no style sheet gives the text-decoration shorthand more than a line, which WebKit would drop', () => {
  const sheets = globSync(resolve(import.meta.dirname, '../src/**/*.css'))
  expect(sheets).not.toEqual([])
  expect(sheets.filter((path) => /text-decoration: *[\w-]+ [^;]/.test(readFileSync(path, 'utf8')))).toEqual([])
})
