// `npm run extract [LANGUAGE…]` brings src/locales/LANGUAGE.json up to date with the sentences in the source.
// New sentences get an empty translation, which falls back to English.
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'

import { findSentences, LOCALES } from './sentences.ts'

const sentences = findSentences()
console.log(`${sentences.length} sentences`)

const existing = globSync('*.json', { cwd: LOCALES }).map((path) => basename(path, '.json'))
for (const language of new Set([...existing, ...process.argv.slice(2)])) {
  const path = join(LOCALES, `${language}.json`)
  const known: Record<string, string> = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}
  const entries = sentences.map((sentence) => [sentence, known[sentence] ?? ''])
  mkdirSync(LOCALES, { recursive: true })
  writeFileSync(path, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`)
  console.log(`${language}: ${entries.filter(([, translation]) => !translation).length} to translate`)
}
