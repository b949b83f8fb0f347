// Obsidian's additions to Markdown, as rules for markdown-it: front matter, links, callouts and tasks.
import type { MarkdownIt, StateCore, StateInline } from 'markdown-it'

const LINK = /!?\[\[([^[\]\n]{1,700})\]\]/y
const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/
const CALLOUT = /^\[!([\w-]+)\][+-]? *(.*)/
const TASK = /^\[([ xX])\] /

export function obsidian(parser: MarkdownIt) {
  parser.core.ruler.after('normalize', 'frontMatter', frontMatter)
  parser.inline.ruler.before('link', 'wikilink', wikilink)
  parser.core.ruler.before('inline', 'callouts', callouts)
  parser.core.ruler.after('inline', 'tasks', tasks)
}

/** What a link with no words of its own shows: its name, without folders or a heading. The server does the same. */
export function wordsOf(target: string) {
  const path = target.replace(/(\S)#.*/, '$1').replace(/\.md$/, '')
  return path.replace(/^.*\S\/(?=\S)/, '').replace(/^#/, '')
}

/** Only its author's text has any. Markdown would make a large heading of it. */
function frontMatter(state: StateCore) {
  const [whole, properties = ''] = FRONT_MATTER.exec(state.src) ?? []
  if (!whole || !/^[^\s:][^:\n]*:/m.test(properties)) return
  state.src = state.src.slice(whole.length)
  state.tokens.push(Object.assign(new state.Token('fence', 'code', 0), { content: properties }))
}

function wikilink(state: StateInline, silent: boolean) {
  LINK.lastIndex = state.pos
  const found = LINK.exec(state.src)
  if (!found?.[1] || LINK.lastIndex > state.posMax) return false
  if (!silent) {
    const [, before = '', alias = ''] = /^(.*?)(?:\\?\|(.*))?$/s.exec(found[1]) ?? []
    const token = state.push('wikilink', '', 0)
    token.attrSet('target', before.trim())
    token.content = alias.trim() || wordsOf(before.trim())
  }
  state.pos += found[0].length
  return true
}

/** `> [!info] Read aloud` becomes a quotation under a title. */
function callouts({ tokens }: StateCore) {
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'inline' || tokens[index - 2]?.type !== 'blockquote_open') continue
    token.content = token.content.replace(CALLOUT, (_, kind: string, title: string) => `**${title.trim() || kind}**`)
  }
}

function tasks({ tokens, Token }: StateCore) {
  for (const [index, { children }] of tokens.entries()) {
    const first = tokens[index - 2]?.type === 'list_item_open' ? children?.[0] : undefined
    const mark = first?.type === 'text' && TASK.exec(first.content)?.[1]
    if (!first || !mark) continue
    first.content = first.content.slice(3)
    children?.unshift(Object.assign(new Token('task', '', 0), { content: mark }))
  }
}
