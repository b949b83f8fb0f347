import { Square, SquareCheck } from 'lucide-react'
import MarkdownIt, { type Token } from 'markdown-it'
import { createElement, type ReactNode, useMemo } from 'react'

import { t } from '~/i18n'
import { attribute, drawMarkdown } from '~/ui/drawMarkdown'

import { LinkInNote } from './LinkInNote'
import type { Note } from './notebook'
import styles from './Notes.module.css'
import { obsidian } from './obsidian'

type Pictures = Note['pictures']

const parser = new MarkdownIt({ html: false, linkify: true }).use(obsidian)

const OUTWARD = /^(https?:\/\/|mailto:)/i
const PICTURE = /^pictures\/(\w+)\//
// The dialog's own title is the second level.
const HEADINGS: Record<string, string> = { h1: 'h3', h2: 'h4', h3: 'h5', h4: 'h6', h5: 'h6' }

/** Without `links`, as on a television, a `[[link]]` is drawn as its words. */
export function Markdown({ text, pictures, links }: { text: string; pictures: Pictures; links?: Note['links'] }) {
  const drawn = useMemo(
    () =>
      drawMarkdown(parser.parse(text, {}), {
        enclose,
        keepsLineBreaks: true,
        picture: (token, isInLink) => picture(token, pictures, isInLink),
        custom: (token, isInLink) => custom(token, isInLink ? [] : (links ?? [])),
      }),
    [text, pictures, links],
  )
  return createElement('article', { className: styles.paper }, ...drawn)
}

function custom(token: Token, links: Note['links']) {
  if (token.type === 'wikilink') {
    const target = links.find(({ written }) => written === attribute(token, 'target'))?.target
    return target ? <LinkInNote target={target}>{token.content}</LinkInNote> : token.content
  }
  if (token.type !== 'task') return undefined
  const [Box, label] = token.content === ' ' ? [Square, t('Not done')] : [SquareCheck, t('Done')]
  return <Box className={styles.task} role="img" aria-label={label} />
}

function enclose(token: Token, children: ReactNode[]) {
  const make = (tag: string, props?: object) => createElement(tag, props, ...children)
  if (token.tag === 'a') {
    // A link within the app could be one that signs its reader in as someone else.
    const href = attribute(token, 'href')
    return OUTWARD.test(href) ? make('a', { href, title: href, target: '_blank', rel: 'noreferrer' }) : make('span')
  }
  if (token.tag === 'table') return createElement('div', { className: styles.wide, tabIndex: 0 }, make('table'))
  if (token.tag === 'ol') return make('ol', { dir: 'auto', start: Number(attribute(token, 'start') || 1) })
  const style = { textAlign: attribute(token, 'style').match(/left|center|right/)?.[0] }
  return make(HEADINGS[token.tag] ?? token.tag, token.block && token.tag !== 'li' ? { dir: 'auto', style } : {})
}

/** Only a picture that the server lists for this note is fetched. Any other shows as its words. */
function picture(token: Token, pictures: Pictures, isInLink: boolean) {
  const held = pictures.find(({ id }) => id === PICTURE.exec(attribute(token, 'src'))?.[1])
  const alt = token.content || t('A picture')
  if (!held) return <span className={styles.absent}>{alt}</span>
  const image = <img src={held.mediumUrl} alt={alt} width={held.width} height={held.height} />
  if (isInLink) return image
  return (
    <a href={held.url} target="_blank" rel="noreferrer" title={t('Open at full size')}>
      {image}
    </a>
  )
}
