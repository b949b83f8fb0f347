// @vitest-environment jsdom
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { runInNewContext } from 'node:vm'

import { Linter } from 'eslint'
import { expect, test } from 'vitest'

const script = readFileSync(resolve(import.meta.dirname, 'old-browser.js'), 'utf8')
const CURRENT = { Intl, CSS: { supports: () => true } }

function pageIn(window: object, language = 'en-GB') {
  document.body.innerHTML = '<div id="root"></div>'
  runInNewContext(script, { window, document, navigator: { language } })
  return { hasApp: !!document.getElementById('root'), heading: document.querySelector('h1')?.textContent }
}

test('a current browser gets the app', () => {
  expect(pageIn(CURRENT)).toEqual({ hasApp: true, heading: undefined })
})

test.each([
  ['no Intl.Segmenter', { ...CURRENT, Intl: {} }],
  ['no color-mix()', { ...CURRENT, CSS: { supports: (condition: string) => !condition.includes('color-mix') } }],
  ['neither Intl nor CSS', {}],
])('a browser with %s is told that it is too old', (_, window) => {
  expect(pageIn(window, 'de')).toEqual({ hasApp: false, heading: 'This browser is too old for NDT' })
  expect(pageIn(window, 'fr-CA').heading).toBe('Ce navigateur est trop ancien pour NDT')
})

test('the script is ES5', () => {
  expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } })).toEqual([])
})
