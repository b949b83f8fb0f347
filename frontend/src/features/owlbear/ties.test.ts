import { expect, test } from 'vitest'

import { readTies, TIE_KEY, tieTo } from './ties'

const tokenWith = (id: string, tie: unknown) => ({ id, metadata: { [TIE_KEY]: tie } })

test('a tie names its character only to someone who knows of them, from when they do', async () => {
  const tokens = [tokenWith('a', await tieTo('iris')), tokenWith('b', await tieTo('spy'))]
  expect([...(await readTies(tokens, ['iris']))]).toEqual([['a', 'iris']])
  expect((await readTies(tokens, ['iris', 'spy'])).get('b')).toBe('spy')
  expect((await readTies(tokens, ['iris'])).has('b')).toBe(false)
})

test('two tokens of one character cannot be told to be the same', async () => {
  const parts = [await tieTo('spy'), await tieTo('spy')].flatMap((tie) => tie.split('.'))
  expect(new Set(parts).size).toBe(4)
})

test.each([undefined, null, 7, 'iris', '.', { salt: 'x' }])('%j is no tie', async (tie) => {
  expect((await readTies([tokenWith('a', tie)], ['iris'])).size).toBe(0)
})
