import { globSync } from 'node:fs'
import { join, resolve } from 'node:path'

import { GettextExtractor, JsExtractors } from 'gettext-extractor'

const SOURCES = resolve(import.meta.dirname, '../src')
export const LOCALES = join(SOURCES, 'locales')

/** Every message that the app gives to `t` or `rich`. */
export function findSentences() {
  const extractor = new GettextExtractor()
  const parser = extractor.createJsParser([JsExtractors.callExpression(['t', 'rich'], { arguments: { text: 0 } })])
  for (const path of globSync('**/*.{ts,tsx}', { cwd: SOURCES })) {
    if (!path.includes('.test.')) parser.parseFile(join(SOURCES, path))
  }
  return extractor.getMessages().flatMap((message) => message.text ?? [])
}
