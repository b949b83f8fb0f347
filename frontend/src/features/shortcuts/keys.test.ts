import { expect, test } from 'vitest'

import { keyOf, keyReader } from './keys'

test('a key is its character, or its place on a keyboard of another script', () => {
  expect(keyOf({ key: 'D', code: 'KeyD' })).toBe('d')
  expect(keyOf({ key: 'a', code: 'KeyQ' })).toBe('a')
  expect(keyOf({ key: 'в', code: 'KeyD' })).toBe('d')
  expect(keyOf({ key: '?', code: 'KeyM' })).toBe('?')
})

test('a sentence typed with no field in focus makes no move', () => {
  const read = keyReader()
  const press = (key: string, timeStamp: number) => read({ key, code: '', timeStamp }, [{ key: 'd' }])?.key
  expect([press('Tab', 0), press('d', 10), press('d', 20)]).toEqual([undefined, 'd', 'd'])
  expect([...'I did'].map((key, index) => press(key, 100 + index * 400)).join('')).toBe('')
  expect(press('d', 3000)).toBe('d')
})
