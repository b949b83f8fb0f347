// Finding a seat or a character by a name that was typed.

const QUOTED = /^["“„«'‘[]\s*(.+?)\s*["”“»'’\]](?=$|[\s,:])/su

export const folded = (name: string) =>
  name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim()

const unaccented = (name: string) => folded(name).normalize('NFD').replace(/\p{M}/gu, '')

/** Those whose names hold what was typed, whatever its case and accents. Those that start with it come first. */
export function matching<Named extends { name: string }>(typed: string, all: readonly Named[]) {
  const wanted = unaccented(typed)
  const starts = all.filter(({ name }) => unaccented(name).startsWith(wanted))
  return [...starts, ...all.filter(({ name }) => unaccented(name).indexOf(wanted) > 0)]
}

/** A name in quotes at the start of the text. */
export function takeQuoted(text: string) {
  const quoted = QUOTED.exec(text)
  return quoted && { name: quoted[1] ?? '', rest: text.slice(quoted[0].length) }
}

/** Those called by the name that the text starts with: the one in quotes, or else the longest that fits. */
export function takeName<Named extends { name: string }>(
  text: string,
  all: readonly Named[],
  called: (name: string) => Named[] = byName(all),
) {
  const quoted = takeQuoted(text)
  const found = quoted ? called(quoted.name) : []
  if (quoted && found.length) return { found, rest: quoted.rest }
  const longest = Math.max(0, ...all.map(({ name }) => name.length)) + 20
  const ends = Array.from(text.slice(0, longest + 1).matchAll(/[\s,:]|$/g), ({ index }) => index)
  for (const end of ends.reverse()) {
    const name = text.slice(0, end)
    const found = [name, name.replace(/^@/, '')].map(called).find((each) => each.length)
    if (found) return { found, rest: text.slice(end) }
  }
  return undefined
}

export function byName<Named extends { name: string }>(all: readonly Named[]) {
  const names = all.map(({ name }) => folded(name))
  return (name: string) => {
    const wanted = folded(name)
    return all.filter((_, index) => names[index] === wanted)
  }
}
