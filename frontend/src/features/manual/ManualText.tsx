// Draws the project's own Markdown. What people write goes through features/notes/Markdown instead.
import MarkdownIt, { type Token } from 'markdown-it'
import { createElement, Fragment, type ReactNode } from 'react'

import { attribute, drawMarkdown } from '~/ui/drawMarkdown'

import styles from './Manual.module.css'

const parser = new MarkdownIt({ html: false })

/** The anchor that GitHub gives a heading, which the manual's links use. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

interface ManualTextProps {
  markdown: string
  language?: string
  /** Gives a link's or a picture's address in the app. A link that has none is left as plain words. */
  addressOf?: (written: string) => string | undefined
}

export function ManualText({ markdown, language, addressOf = () => undefined }: ManualTextProps) {
  function enclose(token: Token, children: ReactNode[], content: string) {
    if (token.tag === 'a') {
      const href = addressOf(attribute(token, 'href'))
      return href ? createElement('a', { href }, ...children) : createElement(Fragment, null, ...children)
    }
    if (token.type === 'heading_open') return createElement(token.tag, { id: anchorOf(content) }, ...children)
    // A table that is wider than a phone scrolls, also by keyboard.
    if (token.tag === 'table') return createElement('table', { tabIndex: 0 }, ...children)
    return createElement(token.tag === 'th' && !content ? 'td' : token.tag, null, ...children)
  }
  const picture = (token: Token) => <img src={addressOf(attribute(token, 'src'))} alt={token.content} />
  const drawn = drawMarkdown(parser.parse(markdown, {}), { enclose, picture })
  return createElement('article', { lang: language, className: styles.text }, ...drawn)
}
