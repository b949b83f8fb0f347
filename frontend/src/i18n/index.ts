// The message catalogue. A message's key is its English text, in ICU MessageFormat.
// Where one English word has two meanings, a hint after a bar tells them apart: `Draw|on a map`.
import { IntlMessageFormat } from 'intl-messageformat'
import { createElement, Fragment, type ReactNode } from 'react'

type Catalogue = Record<string, string>

const catalogues = import.meta.glob<Catalogue>('../locales/*.json', { import: 'default' })
const formats = new Map<string, IntlMessageFormat>()
let catalogue: Catalogue = {}

/** The language of the interface, for `Intl` and for the server. */
export let locale = 'en'

/** The codes of the languages on offer. */
export const LANGUAGES = ['en', ...Object.keys(catalogues).map((path) => path.replace(/.*\/|\.json$/g, ''))]

export const languageHeader = () => ({ 'Accept-Language': locale })

/** Takes the chosen language, or the first of the browser's that has a catalogue. */
export async function loadCatalogue(chosen?: string, wanted: readonly string[] = navigator.languages) {
  const languageOf = (tag: string) => tag.replace(/-.*/, '')
  // The browser's own tag keeps its region's way with dates.
  const tags = chosen ? [...wanted.filter((tag) => languageOf(tag) === chosen), chosen, ...wanted] : wanted
  for (const tag of tags.filter((each) => LANGUAGES.includes(languageOf(each)))) {
    const load = catalogues[`../locales/${languageOf(tag)}.json`]
    const loaded = load ? await load().catch(() => undefined) : {}
    if (!loaded) continue
    catalogue = loaded
    locale = tag
    formats.clear()
    break
  }
  document.documentElement.lang = locale
}

// Hebrew, Arabic and the other scripts that run from right to left.
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** What `<bdi>` does, in plain text. Left-to-right text needs none, as every interface language runs that way. */
export const isolated = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text)

function isolating<Value>(values: Record<string, Value> = {}) {
  const entries = Object.entries(values)
  return Object.fromEntries(entries.map(([name, value]) => [name, typeof value === 'string' ? isolated(value) : value]))
}

function formatOf(message: string) {
  let format = formats.get(message)
  if (!format) {
    format = new IntlMessageFormat(catalogue[message] || message.replace(/\|.*/, ''), locale)
    formats.set(message, format)
  }
  return format
}

/** `t('{count, plural, one {# card} other {# cards}}', { count })` */
export function t(message: string, values?: Record<string, string | number | boolean | Date>): string {
  return formatOf(message).format(isolating(values)) as string
}

const TAGS = Object.fromEntries(
  Object.entries({ b: 'strong', i: 'em', bdi: 'bdi', code: 'code' }).map(([tag, element]) => [
    tag,
    (children: ReactNode[]) => createElement(element, null, ...children),
  ]),
)

/** Like `t`, with elements as values and with tags: `<b>`, `<i>`, `<bdi>`, `<code>`, and any that you pass. */
export function rich(
  message: string,
  values?: Record<string, ReactNode | ((children: ReactNode[]) => ReactNode)>,
): ReactNode {
  const made = formatOf(message).format<ReactNode>({ ...TAGS, ...isolating(values) })
  return createElement(Fragment, null, ...[made].flat())
}

/** "Ada, Bo and Cy" */
export function listOf(items: string[]) {
  return new Intl.ListFormat(locale).format(items.map(isolated))
}
