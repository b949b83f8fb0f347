import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { gzipSync } from 'node:zlib'

import optimizeLocales from '@react-aria/optimize-locales-plugin'
import react from '@vitejs/plugin-react'
import type { Plugin } from 'vite'
import { defineConfig } from 'vitest/config'

import { serviceWorker } from './scripts/service-worker.ts'

const here = (path: string) => resolve(import.meta.dirname, path)

// NDT_DEV_SERVER is the Python server's port, or its whole address.
const server = process.env.NDT_DEV_SERVER ?? '8000'
const target = /^\d+$/.test(server) ? `http://127.0.0.1:${server}` : server
const SERVER_PATHS = ['/graphql', '/admin', '/static', '/pictures', '/cards', '/files', '/healthz']

const regenerateOperations: Plugin = {
  name: 'regenerate-operations',
  configureServer({ watcher }) {
    watcher.add(here('../schema.graphql')).on('all', (_event, path) => {
      if (path.endsWith('.graphql')) spawn(process.execPath, [here('scripts/codegen.ts')], { stdio: 'inherit' })
    })
  },
}

const VIEWPORT = 'width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content'

const sharedHead: Plugin = {
  name: 'shared-head',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { charset: 'utf-8' } },
    { tag: 'meta', attrs: { name: 'viewport', content: VIEWPORT } },
    { tag: 'meta', attrs: { name: 'theme-color', content: '#161e3a' } },
    { tag: 'link', attrs: { rel: 'icon', href: './icon.svg', type: 'image/svg+xml' } },
  ],
}

// The bundler would rewrite this script in newer syntax, so it is copied as it is, under a name that can be cached for good.
function oldBrowserNotice(): Plugin {
  const source = readFileSync(here('scripts/old-browser.js'))
  const fileName = `assets/old-browser-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`
  return {
    name: 'old-browser-notice',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'asset', fileName, source })
    },
    // Deferred scripts and modules run in the page's order, and this must run before the app.
    transformIndexHtml: (html, { path }) =>
      path === '/offline.html'
        ? html
        : html.replace('<script type="module"', `<script defer src="./${fileName}"></script>\n    $&`),
  }
}

// The server sends NAME.gz in place of NAME to a browser that takes it.
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }) {
    for (const name of globSync('assets/*.{js,css,svg}', { cwd: dir })) {
      writeFileSync(resolve(dir, `${name}.gz`), gzipSync(readFileSync(resolve(dir, name)), { level: 9 }))
    }
  },
}

export default defineConfig({
  base: './',
  plugins: [
    react(),
    { ...optimizeLocales.vite({ locales: ['en', 'fr'] }), enforce: 'pre' },
    regenerateOperations,
    sharedHead,
    oldBrowserNotice(),
    serviceWorker,
    precompress,
  ],
  resolve: { alias: { '~': here('src') } },
  build: {
    outDir: here('../ndt_server/spa'),
    emptyOutDir: true,
    // Pages of their own: only the embedded view and Owlbear's may be framed, only the explorer needs GraphiQL, and
    // only the offline page is kept by the service worker.
    rolldownOptions: {
      input: [
        'index.html',
        'embed.html',
        'explorer.html',
        'offline.html',
        'owlbear.html',
        'owlbear-background.html',
      ].map(here),
    },
    // The Content Security Policy need not allow data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: {
    // The manual's pages are outside this folder.
    fs: { allow: [here('.'), here('../docs')] },
    // The Host header is kept, so that the server's same-origin checks pass.
    proxy: Object.fromEntries(SERVER_PATHS.map((path) => [path, { target, ws: path === '/graphql' }])),
  },
  test: { include: ['{src,scripts}/**/*.test.{ts,tsx}'], maxWorkers: 1 },
})
