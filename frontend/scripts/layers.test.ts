import { resolve } from 'node:path'

import { Linter } from 'eslint'
import { expect, test } from 'vitest'

import { layers } from './layers.ts'

const root = resolve(import.meta.dirname, '..')
const config: Linter.Config = {
  files: ['**/*.ts'],
  plugins: { ndt: { rules: { layers } } },
  rules: { 'ndt/layers': 2 },
}
const faults = (file: string, code: string) =>
  new Linter({ cwd: root }).verify(code, config, resolve(root, 'src', file)).map(({ message }) => message)

test.each([
  ['table/a.ts', "import '~/features/log/Entry'", /table may not import features/],
  ['table/live/a.ts', "export * from '../../shell/App'", /table may not import shell/],
  ['i18n/a.ts', "void import('~/ui/storage')", /i18n may not import ui/],
  ['rulesets/beyond/a.ts', "import '../tourists/entities'", /never import each other/],
  ['rulesets/beyond/a.ts', "import '~/api/generated/rulesets/tourists/table'", /never import each other/],
  ['shell/a.ts', "import '~/rulesets/beyond'", /through table\/game/],
  ['new/a.ts', "import '~/ui/Button'", /not a layer/],
])('%s may not %s', (file, code, fault) => {
  expect(faults(file, code)).toEqual([expect.stringMatching(fault)])
})

test('a game imports itself, packages and the layers below it', () => {
  const code = "import 'react'; import '../entities'; import '~/features/log/Entry'; import '~/ui/Button'"
  expect(faults('rulesets/beyond/rolls/a.ts', code)).toEqual([])
})
