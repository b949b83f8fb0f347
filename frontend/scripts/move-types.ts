// Describes every mutation that is made from a seat, so that `makeMove` is typed without a document for each.
import {
  getNamedType,
  getNullableType,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  type GraphQLSchema,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  isRequiredInputField,
} from 'graphql'

const SUPPLIED = ['campaignId', 'asSeatId', 'requestId']
const SCALARS: Record<string, string> = { Int: 'number', Float: 'number', Boolean: 'boolean', JSON: 'unknown' }

function printType(type: GraphQLInputType): string {
  const bare = getNullableType(type)
  const orNull = isNonNullType(type) ? '' : ' | null'
  if (isListType(bare)) return `readonly (${printType(bare.ofType)})[]${orNull}`
  if (isInputObjectType(bare)) return printFields(bare) + orNull
  if (isEnumType(bare))
    return (
      bare
        .getValues()
        .map(({ name }) => `'${name}'`)
        .join(' | ') + orNull
    )
  return (SCALARS[getNamedType(type).name] ?? 'string') + orNull
}

function printFields(type: GraphQLInputObjectType, without: string[] = []) {
  const fields = Object.values(type.getFields())
    .filter(({ name }) => !without.includes(name))
    .map((field) => `${field.name}${isRequiredInputField(field) ? '' : '?'}: ${printType(field.type)}`)
  return fields.length ? `{ ${fields.join('; ')} }` : 'Record<string, never>'
}

export function printMoveTypes(schema: GraphQLSchema) {
  const inputs: string[] = []
  const revealing: string[] = []
  const subjects: Record<string, string> = {}
  for (const { name, args, type } of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const [input, payload] = [getNamedType(args[0]?.type), getNamedType(type)]
    if (!isInputObjectType(input) || !isObjectType(payload)) continue
    if (!SUPPLIED.every((field) => field in input.getFields())) continue
    inputs.push(`  ${name}: ${printFields(input, SUPPLIED)}`)
    if ('mayReveal' in input.getFields()) revealing.push(name)
    for (const field of Object.values(payload.getFields())) {
      const shown = getNullableType(field.type)
      if (!isObjectType(shown)) continue
      // Anything but an entity costs the server a query, which is worth it only for the id of something new.
      const isEntity = shown.getInterfaces().some(({ name }) => name === 'Entity')
      if (isEntity || (name.startsWith('create') && 'id' in shown.getFields())) subjects[name] = field.name
    }
  }
  return `export interface MoveInputs {\n${inputs.join('\n')}\n}

/** The field of each move's payload that holds what it was about. */
export const SUBJECTS: Partial<Record<keyof MoveInputs, string>> = ${JSON.stringify(subjects, null, 2)}

/** The moves that can reveal the GM's secrets, which take \`mayReveal\`. */
export const REVEALING: string[] = ${JSON.stringify(revealing)}
`
}
