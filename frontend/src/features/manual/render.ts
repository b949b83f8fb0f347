// Turns the project's own Markdown into HTML. What people write goes through features/notes/Markdown instead.
import MarkdownIt from 'markdown-it'

const parser = new MarkdownIt({ html: false })

/** The anchor that GitHub gives a heading, which the manual's links use. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

/** `addressOf` gives a link's or a picture's address in the app. A link that has none is left as plain words. */
export function render(markdown: string, addressOf: (written: string) => string | undefined = () => undefined) {
  const tokens = parser.parse(markdown, {})
  tokens.forEach((token, index) => {
    if (token.type === 'heading_open') token.attrSet('id', anchorOf(tokens[index + 1]?.content ?? ''))
    // A table that is wider than a phone scrolls, also by keyboard.
    if (token.type === 'table_open') token.attrSet('tabindex', '0')
    const isEmpty = tokens[index + 1]?.content === ''
    if (token.type === 'th_open' && isEmpty) for (const end of [token, tokens[index + 2]]) if (end) end.tag = 'td'
    let isDeadLink = false
    for (const child of token.children ?? []) {
      const attribute = { link_open: 'href', image: 'src' }[child.type]
      if (attribute) {
        const address = addressOf(String(child.attrGet(attribute)))
        child.attrSet(attribute, address ?? '')
        if (child.type === 'link_open') isDeadLink = !address
      }
      if (child.tag === 'a') child.hidden = isDeadLink
    }
  })
  return parser.renderer.render(tokens, parser.options, {})
}
