// Turns each src/**/NAME.graphql into src/api/generated/**/NAME.ts, with types and documents as strings.
// One module for each file lets the bundler load an operation with the screen that uses it.
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

import { codegen } from '@graphql-codegen/core'
import * as typedDocuments from '@graphql-codegen/typed-document-node'
import * as operations from '@graphql-codegen/typescript-operations'
import { type ASTNode, buildASTSchema, type FragmentDefinitionNode, Kind, parse, Source, visit } from 'graphql'

import { printMoveTypes } from './move-types.ts'

const SOURCES = resolve(import.meta.dirname, '../src')
const OUTPUT = join(SOURCES, 'api/generated')
const CONFIG = {
  documentMode: 'string',
  enumType: 'string-literal',
  useTypeImports: true,
  strictScalars: false,
  defaultScalarType: 'unknown',
  scalars: { ID: 'string', DateTime: 'string', Date: 'string', JSON: 'Record<string, unknown>' },
}

const read = (path: string) => parse(new Source(readFileSync(path, 'utf8'), path))

const schema = read(resolve(SOURCES, '../../schema.graphql'))
const schemaAst = buildASTSchema(schema)
const files = globSync('**/*.graphql', { cwd: SOURCES }).map((path) => ({ path, document: read(join(SOURCES, path)) }))

const fragments = new Map<string, FragmentDefinitionNode>()
for (const { path, document } of files) {
  for (const definition of document.definitions) {
    if (definition.kind !== Kind.FRAGMENT_DEFINITION) continue
    if (fragments.has(definition.name.value)) throw new Error(`${path}: a second ${definition.name.value} fragment`)
    fragments.set(definition.name.value, definition)
  }
}

function fragmentsUsedBy(node: ASTNode, found = new Set<FragmentDefinitionNode>()) {
  visit(node, {
    FragmentSpread({ name }) {
      const fragment = fragments.get(name.value)
      if (fragment && !found.has(fragment)) fragmentsUsedBy(fragment, found.add(fragment))
    },
  })
  return found
}

const stale = new Set(globSync('**/*.ts', { cwd: OUTPUT }).map((path) => join(OUTPUT, path)))

// An unchanged file is left alone, so that tsc and the development server need not look at it again.
function write(filename: string, text: string) {
  stale.delete(filename)
  if (existsSync(filename) && readFileSync(filename, 'utf8') === text) return
  mkdirSync(dirname(filename), { recursive: true })
  writeFileSync(filename, text)
}

write(join(OUTPUT, 'moves.ts'), printMoveTypes(schemaAst))
for (const { path, document } of files) {
  const filename = join(OUTPUT, path.replace(/graphql$/, 'ts'))
  const definitions = [...new Set([...document.definitions, ...fragmentsUsedBy(document)])]
  try {
    const code = await codegen({
      filename,
      schema,
      schemaAst,
      config: CONFIG,
      documents: [{ location: path, document: { ...document, definitions } }],
      plugins: [{ operations: {} }, { typedDocuments: {} }],
      pluginMap: { operations, typedDocuments },
    })
    // Marked pure, so that the bundler drops the documents that nothing imports.
    write(filename, `// @ts-nocheck\n${code.replaceAll('= new TypedDoc', '= /* @__PURE__ */ new TypedDoc')}`)
  } catch (error) {
    console.error(`src/${path}: ${(error as Error).message}`)
    process.exitCode = 1
  }
}
for (const filename of stale) rmSync(filename)
