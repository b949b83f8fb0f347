import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

import { Emphasis } from './Emphasis'

test.each([
  ['*a* **b c**, ***d***', '<em>a</em> <strong>b c</strong>, <strong><em>d</em></strong>'],
  ['*<b>*', '<em>&lt;b&gt;</em>'],
  ...['2*3*4', 'a * b * c', '*a\nb*', '**a*', '****', 'snake_case_name'].map((text) => [text, text]),
])('%j is drawn as %j', (text, html) => {
  expect(renderToStaticMarkup(<Emphasis text={text} />)).toBe(html)
})
