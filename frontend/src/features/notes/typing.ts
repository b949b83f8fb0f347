// What completing a link needs of a textarea.

export interface OpenLink {
  /** From its first bracket to the caret, or to its closing brackets if it has them. */
  start: number
  end: number
  typed: string
}

type Caret = Pick<HTMLTextAreaElement, 'value' | 'selectionStart' | 'selectionEnd'>

/** The link whose name is being typed at the caret. */
export function openLinkAt({ value, selectionStart, selectionEnd: caret }: Caret): OpenLink | undefined {
  const typed = /\[\[([^[\]|\n]*)$/.exec(value.slice(Math.max(0, caret - 100), caret))?.[1]
  const rest = /^[^[\]\n]*\]\]/.exec(value.slice(caret, caret + 700))?.[0]
  // The caret may only be passing through a finished link.
  if (typed === undefined || selectionStart !== caret || (rest && rest !== ']]')) return undefined
  return { start: caret - typed.length - 2, end: caret + (rest?.length ?? 0), typed }
}

/** Changes the text as typing would, so that the browser can undo it. */
export function typeOver(field: HTMLTextAreaElement, start: number, end: number, text: string) {
  field.focus()
  field.setSelectionRange(start, end)
  if (document.execCommand('insertText', false, text)) return
  field.setRangeText(text, start, end, 'end')
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

/** The point under a character, from the corner of the enclosing `data-editor`. It is measured in a copy. */
export function placeUnder(field: HTMLTextAreaElement, offset: number) {
  const { fontFamily, fontSize, fontWeight, lineHeight, letterSpacing, padding, direction } = getComputedStyle(field)
  const copy = document.createElement('div')
  Object.assign(copy.style, { fontFamily, fontSize, fontWeight, lineHeight, letterSpacing, padding, direction })
  Object.assign(copy.style, { position: 'fixed', top: 0, visibility: 'hidden', width: `${field.clientWidth}px` })
  Object.assign(copy.style, { boxSizing: 'border-box', whiteSpace: 'pre-wrap', overflowWrap: 'break-word' })
  const mark = Object.assign(document.createElement('span'), { textContent: '[' })
  copy.append(field.value.slice(0, offset), mark)
  document.body.append(copy)
  const corner = field.getBoundingClientRect()
  const origin = (field.closest('[data-editor]') ?? field).getBoundingClientRect()
  const top = corner.top - origin.top + mark.offsetTop + mark.offsetHeight - field.scrollTop
  const left = corner.left - origin.left + mark.offsetLeft
  copy.remove()
  return { top, left }
}
