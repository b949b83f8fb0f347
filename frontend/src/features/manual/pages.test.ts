// @vitest-environment jsdom
import { expect, test } from 'vitest'

import { htmlOf, PAGES } from './pages'
import { render } from './render'

const parsed = (html: string) => new DOMParser().parseFromString(html, 'text/html')
const documents = new Map(PAGES.map((page) => [page.path, parsed(htmlOf(page))]))
const everywhere = (selector: string) => [...documents.values()].flatMap((each) => [...each.querySelectorAll(selector)])

test('every link within the manual leads to a page, and to a heading if it names one', () => {
  const links = everywhere('a:not([href^="https://"])').map((link) => link.getAttribute('href') ?? '')
  expect(links).toContain('#/manual/gm/running/revealing')
  for (const link of links) {
    const [, , reader, name, anchor] = link.split('/')
    const page = documents.get(`${reader}/${name}`)
    expect(anchor ? page?.getElementById(anchor) : page, link).toBeTruthy()
  }
})

test('every page has a title, and every picture is in the build', () => {
  expect(PAGES.filter(({ title }) => !title)).toEqual([])
  expect(everywhere('img')).not.toEqual([])
  expect(everywhere('img[src=""]')).toEqual([])
})

test('a link to a page that the app does not hold is plain words', () => {
  expect(render('See [Hosting](../hosting/running.md).')).toBe('<p>See Hosting.</p>\n')
})
