// Writes sw.js beside the app's page, with the list of files that the offline page needs.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

import { type Plugin, transformWithOxc } from 'vite'

const PAGE = 'offline.html'
const SOURCES = ['offline', 'notifications'].map((name) =>
  resolve(import.meta.dirname, `../src/features/${name}/worker.ts`),
)
/** Other scripts fall back on the device's own typefaces. */
const FONTS = /-latin-wght-normal-[\w-]+\.woff2$/

/** In a block of its own, so that two parts may use the same names. */
async function asBlock(source: string) {
  const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source)
  return `{\n${code.replace(/^export \{\};?$/m, '')}}`
}

export const serviceWorker: Plugin = {
  name: 'service-worker',
  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      const page = bundle[PAGE]
      if (page?.type !== 'asset') return this.error(`${PAGE} was not built.`)
      const html = String(page.source)
      const files = new Set([PAGE, ...Object.keys(bundle).filter((name) => html.includes(name) || FONTS.test(name))])
      for (const name of files) {
        const chunk = bundle[name]
        if (chunk?.type === 'chunk') [...chunk.imports, ...chunk.dynamicImports].forEach((next) => files.add(next))
      }
      const list = JSON.stringify([...files])
      const release = createHash('sha256').update(html).update(list).digest('hex').slice(0, 16)
      const script = (await Promise.all(SOURCES.map(asBlock))).join('\n')
      this.emitFile({
        type: 'asset',
        fileName: 'sw.js',
        source: `'use strict';\nconst RELEASE = '${release}';\nconst FILES = ${list};\n${script}`,
      })
    },
  },
}
