// markdown-it parses, and React draws its tokens. No HTML is ever made from a person's text.
import MarkdownIt, { type Token } from 'markdown-it'
import { createElement, type ReactNode, useMemo } from 'react'

import { t } from '~/i18n'

import type { Note } from './notebook'
import styles from './Notes.module.css'

type Pictures = Note['pictures']

const parser = new MarkdownIt({ html: false, breaks: true, linkify: true })

const OUTWARD = /^(https?:\/\/|mailto:)/i
const PICTURE = /^pictures\/(\w+)\//
const DEEPEST = 40
// The dialog's own title is the second level.
const HEADINGS: Record<string, string> = { h1: 'h3', h2: 'h4', h3: 'h5', h4: 'h6', h5: 'h6' }

const attribute = (token: Token, name: string) => String(token.attrGet(name) ?? '')

export function Markdown({ text, pictures }: { text: string; pictures: Pictures }) {
  const drawn = useMemo(() => drawAll(parser.parse(text, {}), pictures), [text, pictures])
  return createElement('article', { className: styles.paper }, ...drawn)
}

function drawAll(tokens: Token[], pictures: Pictures): ReactNode[] {
  const open: { token: Token; siblings: ReactNode[] }[] = []
  let drawn: ReactNode[] = []
  for (const token of tokens) {
    const closed = token.nesting < 0 && open.pop()
    if (closed) {
      const isBare = closed.token.hidden || open.length > DEEPEST
      closed.siblings.push(...(isBare ? drawn : [enclose(closed.token, drawn)]))
      drawn = closed.siblings
    } else if (token.nesting > 0) {
      open.push({ token, siblings: drawn })
      drawn = []
    } else if (token.type === 'inline') drawn.push(...drawAll(token.children ?? [], pictures))
    else {
      const isInLink = open.some(({ token }) => token.tag === 'a')
      drawn.push(token.type === 'image' ? picture(token, pictures, isInLink) : leaf(token))
    }
  }
  return drawn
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

function leaf({ type, tag, content }: Token) {
  if (type === 'fence' || type === 'code_block') return <pre>{content}</pre>
  if (type === 'code_inline') return <code>{content}</code>
  return tag === 'br' || tag === 'hr' ? createElement(tag) : content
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
