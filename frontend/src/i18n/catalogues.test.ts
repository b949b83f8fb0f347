import { IntlMessageFormat } from 'intl-messageformat'
import { describe, expect, test } from 'vitest'

import { findSentences } from '../../scripts/sentences.ts'

const catalogues = import.meta.glob<Record<string, string>>('../locales/*.json', { import: 'default', eager: true })
const sentences = findSentences()

type Elements = ReturnType<IntlMessageFormat['getAst']>

/** The values and tags that a message uses, at any depth. Plain text has type 0, and `#` has no value. */
function namesIn(elements: Elements): string[] {
  return elements.flatMap((element) => [
    ...('value' in element && Number(element.type) !== 0 ? [element.value] : []),
    ...('children' in element ? namesIn(element.children) : []),
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => namesIn(value)) : []),
  ])
}

const placeholders = (message: string) => [...new Set(namesIn(new IntlMessageFormat(message).getAst()))].sort().join()

describe.each(Object.entries(catalogues))('%s', (path, catalogue) => {
  test('has every sentence of the app, and no other', () => {
    const advice = `Run \`uv run npm --prefix frontend run extract\`, then fill in the blanks in ${path}`
    const missing = sentences.filter((sentence) => !catalogue[sentence])
    const unused = Object.keys(catalogue).filter((sentence) => !sentences.includes(sentence))
    expect({ missing, unused }, advice).toEqual({ missing: [], unused: [] })
  })

  test('keeps the placeholders of each', () => {
    const differing = Object.entries(catalogue).filter(
      ([key, text]) => text && placeholders(key) !== placeholders(text),
    )
    expect(differing).toEqual([])
  })
})
