// The players' and the GM's pages of docs/, which the build puts in a chunk of their own.
import { manualHref } from '~/app/routes'

const sources = import.meta.glob<string>('../../../../docs/{players,gm}/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const pictures = import.meta.glob<string>('../../../../docs/screenshots/*.png', { import: 'default', eager: true })
const DOCS = '../../../../docs/'

/** The page to read first, for each reader. */
const FIRST = ['players/table', 'gm/running']

export const PAGES = Object.entries(sources)
  .map(([file, markdown]) => ({
    path: file.slice(DOCS.length, -'.md'.length),
    title: /^# (.*)/.exec(markdown)?.[1] ?? '',
    markdown,
  }))
  .sort((a, b) => Number(FIRST.includes(b.path)) - Number(FIRST.includes(a.path)) || a.title.localeCompare(b.title))

type ManualPage = (typeof PAGES)[number]

/** Gives the app's address for a link or a picture on this page, if the app holds it. */
export function addressesOn(page: ManualPage) {
  return (written: string) => {
    if (written.startsWith('https://')) return written
    const { pathname, hash } = new URL(written, `file:///${page.path}.md`)
    const linked = PAGES.find(({ path }) => pathname === `/${path}.md`)
    return linked ? manualHref(linked.path, hash.slice(1)) : pictures[DOCS + pathname.slice(1)]
  }
}
