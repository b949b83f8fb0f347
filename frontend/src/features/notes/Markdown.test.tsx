import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'

import { Markdown } from './Markdown'

const seal = { id: 'seal', url: 'pictures/seal/full', mediumUrl: 'pictures/seal/medium', width: 4, height: 3 }
const html = (text: string) => renderToStaticMarkup(<Markdown text={text} pictures={[seal]} />)

test('headings, emphasis, lists, tables, links and the note’s own pictures are drawn', () => {
  const drawn = html('# A\n**b** `c`\n\n3. d\n\n|e|\n|-:|\n|f|\n\nhttps://example.org ![g](pictures/seal/full)')
  for (const part of ['>A</h3>', '<strong>b</strong>', '<code>c</code>', 'start="3"><li>d</li>', 'right">f</td>'])
    expect(drawn).toContain(part)
  expect(drawn).toMatch(/<a href="https:\/\/example.org"[^>]*rel="noreferrer"/)
  expect(drawn).toContain('<img src="pictures/seal/medium" alt="g"')
})

test('a link that leads somewhere is pressable, any other is its words, and callouts and tasks are drawn', () => {
  const target = { subjectId: 'a', kind: 'NOTE', name: 'Mill', folder: '', secret: false, belongsToGm: true } as const
  const text =
    '> [!info] Aloud\n\n- [x] Oar\n\n|a|\n|-|\n|[[Old Mill\\|*it*]]|\n\n![[A/B/Guard #2#Past]] `[[Old Mill]]`'
  const drawn = renderToStaticMarkup(<Markdown text={text} pictures={[]} links={[{ written: 'Old Mill', target }]} />)
  expect(drawn.match(/role="link"/g)).toHaveLength(1)
  for (const part of ['</svg>*it*</bdi>', '>Guard #2 <code>[[Old Mill]]', '<strong>Aloud</', 'aria-label="Done"'])
    expect(drawn).toContain(part)
})

test('front matter is drawn as it was typed, and a rule above a verse is not taken for it', () => {
  expect(html('---\ntags: [npc]\n---\nText')).toMatch(/<pre>tags: \[npc\]<\/pre><p[^>]*>Text/)
  expect(html('---\nA verse\n\n---\n')).toContain('<hr/>')
})

test.each([
  '<script>alert(1)</script><img src=x onerror=alert(1)><a href="https:x">',
  '[x](javascript:alert(1)) [x](JaVaScRiPt&colon;alert(1)) [x](data:text/html,x)',
  '[x](#/link/secret) [x](//elsewhere.invalid) [x](admin/)',
  '![x](https://elsewhere.invalid/pictures/seal/full) ![x](data:image/png;base64,AAAA) ![x](pictures/other/full)',
])('nothing runs, loads or links in %s', (text) => {
  expect(html(text)).not.toMatch(/<(script|img|a|link)\b/)
})

test.each(['>', '- ', '*'])('endless nesting of %s is cut short, and the note is still drawn', (mark) => {
  const drawn = html(`Before\n\n${mark.repeat(600)}x${'*'.repeat(600)}`)
  expect(drawn).toContain('Before')
  expect(drawn.match(/<(blockquote|ul|strong)/g)?.length).toBeLessThan(50)
})
