// An ESLint rule: imports run down the layers of src/, so there is no cycle between them.
import { dirname, relative, resolve, sep } from 'node:path'

import type { Rule } from 'eslint'

/** Lowest first. Games and features are found by `import.meta.glob`, so no lower layer names one. */
const LAYERS = ['locales', 'i18n', 'ui', 'api', 'app', 'table', 'features', 'rulesets', 'shell']

const SRC = resolve(import.meta.dirname, '../src')

const stepsTo = (path: string) => relative(SRC, path).split(sep)

/** The game that a path belongs to, counting the operations that are generated from its documents. */
const gameOf = (steps: string[]) => /^(?:api\/generated\/)?rulesets\/([^/]+)/.exec(steps.join('/'))?.[1]

/** Why that file may not import that module, if it may not. */
function faultOf(file: string, specifier: string) {
  if (!/^(~\/|\.)/.test(specifier)) return undefined
  const from = stepsTo(file)
  const to = stepsTo(specifier.startsWith('~/') ? resolve(SRC, specifier.slice(2)) : resolve(dirname(file), specifier))
  const [layer = '', target = ''] = [from[0], to[0]]
  // The entry point is above every layer.
  if (from.length === 1) return undefined
  if (!LAYERS.includes(layer)) return `src/${layer} is not a layer. Give it its place in scripts/layers.ts.`
  if (gameOf(to) && gameOf(to) !== gameOf(from))
    return gameOf(from) ? 'The games never import each other.' : 'Shared code reaches a game through table/game.'
  if (LAYERS.indexOf(target) > LAYERS.indexOf(layer))
    return `${layer} may not import ${target}. Imports run one way: ${LAYERS.toReversed().join(' → ')}.`
  return undefined
}

export const layers: Rule.RuleModule = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    // Imports, re-exports and import(), of values and of types.
    'Literal.source'(node: Rule.Node) {
      const message = node.type === 'Literal' && faultOf(context.filename, String(node.value))
      if (message) context.report({ node, message })
    },
  }),
}
