import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

import { listOf, rich, t } from '.'

test('a sentence is its own key, and takes plurals', () => {
  const cards = (count: number) => t('{count, plural, one {# card} other {# cards}}', { count })
  expect([cards(1), cards(3)]).toEqual(['1 card', '3 cards'])
})

test("tags in a message become elements, and tags in a user's text do not", () => {
  const html = renderToStaticMarkup(rich('<b>{name}</b> sits down', { name: '<i>{x}</i>' }))
  expect(html).toBe('<strong>&lt;i&gt;{x}&lt;/i&gt;</strong> sits down')
})

test('a hint for translators is not shown', () => {
  expect(t('Draw|on a map')).toBe('Draw')
})

test('right-to-left text is isolated from the sentence around it', () => {
  expect(t('{name} has {points}', { name: 'ليلى', points: '3' })).toBe('\u2068ليلى\u2069 has 3')
  expect(listOf(['דן', 'Bo'])).toBe('\u2068דן\u2069 and Bo')
})
