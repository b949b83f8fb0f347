import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

import { rich, t } from '.'

test('a sentence is its own key, and takes plurals', () => {
  const cards = (count: number) => t('{count, plural, one {# card} other {# cards}}', { count })
  expect([cards(1), cards(3)]).toEqual(['1 card', '3 cards'])
})

test("tags in a message become elements, and tags in a user's text do not", () => {
  const html = renderToStaticMarkup(rich('<b>{name}</b> sits down', { name: '<i>{x}</i>' }))
  expect(html).toBe('<strong>&lt;i&gt;{x}&lt;/i&gt;</strong> sits down')
})
