// @vitest-environment jsdom
import { render } from '@testing-library/react'
import { expect, test } from 'vitest'

import { ManualText } from './ManualText'
import { addressesOn, PAGES } from './pages'

const drawn = (page: (typeof PAGES)[number]) =>
  render(<ManualText markdown={page.markdown} addressOf={addressesOn(page)} />).container
const documents = new Map(PAGES.map((page) => [page.path, drawn(page)]))
const everywhere = (selector: string) => [...documents.values()].flatMap((each) => [...each.querySelectorAll(selector)])

test('every link within the manual leads to a page, and to a heading if it names one', () => {
  const links = everywhere('a:not([href^="https://"])').map((link) => link.getAttribute('href') ?? '')
  expect(links).toContain('#/manual/gm/running/revealing')
  for (const link of links) {
    const [, , reader, name, anchor] = link.split('/')
    const page = documents.get(`${reader}/${name}`)
    expect(anchor ? page?.querySelector(`[id="${anchor}"]`) : page, link).toBeTruthy()
  }
})

test('every page has a title, and every picture is in the build', () => {
  expect(PAGES.filter(({ title }) => !title)).toEqual([])
  expect(everywhere('img')).not.toEqual([])
  expect(everywhere('img:not([src])')).toEqual([])
})

test('a link to a page that the app does not hold is plain words', () => {
  const { container } = render(<ManualText markdown="See [Hosting](../hosting/running.md)." />)
  expect(container.querySelector('p')?.innerHTML).toBe('See Hosting.')
})
