// The message catalogue. A message's key is its English text, in ICU MessageFormat.
import { IntlMessageFormat } from 'intl-messageformat'
import { createElement, Fragment, type ReactNode } from 'react'

type Catalogue = Record<string, string>

const catalogues = import.meta.glob<Catalogue>('../locales/*.json', { import: 'default' })
const formats = new Map<string, IntlMessageFormat>()
let catalogue: Catalogue = {}

/** The language of the interface, for `Intl` and for the server. */
export let locale = 'en'

/** Takes the first of the browser's languages that has a catalogue. Call it before the first render. */
export async function loadCatalogue(wanted: readonly string[] = navigator.languages) {
  for (const tag of wanted) {
    const language = tag.replace(/-.*/, '')
    const load = catalogues[`../locales/${language}.json`]
    if (!load && language !== 'en') continue
    catalogue = (await load?.().catch(() => undefined)) ?? {}
    locale = tag
    formats.clear()
    break
  }
  document.documentElement.lang = locale
}

function formatOf(message: string) {
  let format = formats.get(message)
  if (!format) formats.set(message, (format = new IntlMessageFormat(catalogue[message] || message, locale)))
  return format
}

/** `t('{count, plural, one {# card} other {# cards}}', { count })` */
export function t(message: string, values?: Record<string, string | number | boolean | Date>): string {
  return formatOf(message).format(values) as string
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
  return createElement(Fragment, null, ...[formatOf(message).format<ReactNode>({ ...TAGS, ...values })].flat())
}

/** "Ada, Bo and Cy" */
export function listOf(items: string[]) {
  return new Intl.ListFormat(locale).format(items)
}
