// As in games/core/emphasis.py. The character before is matched, since older Safari cannot look behind.
const MARKED = /(^|[^0-9A-Za-z*])(\*{1,3})([^\s*](?:[^*\n]*[^\s*])?)\2(?![0-9A-Za-z*])/g

/** Draws `*italic*`, `**bold**` and `***both***`. All the rest stays text. */
export function Emphasis({ text }: { text: string }) {
  const drawn = []
  let position = 0
  for (const { 0: whole, 1: before = '', 2: marks = '', 3: words, index } of text.matchAll(MARKED)) {
    const inner = marks.length === 2 ? words : <em key={index}>{words}</em>
    drawn.push(text.slice(position, index) + before, marks.length > 1 ? <strong key={index}>{inner}</strong> : inner)
    position = index + whole.length
  }
  return [...drawn, text.slice(position)]
}
