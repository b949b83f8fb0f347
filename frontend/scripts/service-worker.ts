// Writes sw.js beside the app's page, with the list of files that the offline page needs.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

import { type Plugin, transformWithOxc } from 'vite'

const PAGE = 'offline.html'
const SOURCE = resolve(import.meta.dirname, '../src/features/offline/worker.ts')
/** Other scripts fall back on the device's own typefaces. */
const FONTS = /-latin-wght-normal-[\w-]+\.woff2$/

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
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE)
      const script = code.replace(/^export \{\};?$/m, '')
      this.emitFile({
        type: 'asset',
        fileName: 'sw.js',
        source: `const RELEASE = '${release}';\nconst FILES = ${list};\n${script}`,
      })
    },
  },
}
