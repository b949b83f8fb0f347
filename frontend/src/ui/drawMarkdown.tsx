// markdown-it parses, and React draws its tokens, so no HTML is ever made from text.
import type { Token } from 'markdown-it'
import { createElement, type ReactNode } from 'react'

export interface MarkdownStyle {
  /** Draws an element that has children, such as a link or a paragraph. `content` is its source, for a heading. */
  enclose: (token: Token, children: ReactNode[], content: string) => ReactNode
  picture: (token: Token, isInLink: boolean) => ReactNode
  /** Draws the tokens that a parser's own rules add. Undefined for any other. */
  custom?: (token: Token, isInLink: boolean) => ReactNode
  keepsLineBreaks?: boolean
}

const DEEPEST = 40

export const attribute = (token: Token, name: string) => String(token.attrGet(name) ?? '')

export function drawMarkdown(tokens: Token[], style: MarkdownStyle): ReactNode[] {
  const open: { token: Token; siblings: ReactNode[] }[] = []
  let drawn: ReactNode[] = []
  for (const [index, token] of tokens.entries()) {
    const closed = token.nesting < 0 && open.pop()
    if (closed) {
      const isBare = closed.token.hidden || open.length > DEEPEST
      closed.siblings.push(...(isBare ? drawn : [style.enclose(closed.token, drawn, tokens[index - 1]?.content ?? '')]))
      drawn = closed.siblings
    } else if (token.nesting > 0) {
      open.push({ token, siblings: drawn })
      drawn = []
    } else if (token.type === 'inline') drawn.push(...drawMarkdown(token.children ?? [], style))
    else {
      const isInLink = open.some(({ token }) => token.tag === 'a')
      drawn.push(
        token.type === 'image'
          ? style.picture(token, isInLink)
          : (style.custom?.(token, isInLink) ?? leaf(token, style)),
      )
    }
  }
  return drawn
}

function leaf({ type, tag, content }: Token, style: MarkdownStyle) {
  if (type === 'fence' || type === 'code_block') return <pre>{content}</pre>
  if (type === 'code_inline') return <code>{content}</code>
  if (type === 'softbreak' && !style.keepsLineBreaks) return ' '
  return tag === 'br' || tag === 'hr' ? createElement(tag) : content
}
