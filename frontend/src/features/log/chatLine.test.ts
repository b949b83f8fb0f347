import { expect, test } from 'vitest'

import { readLine } from './chatLine'

const SEATS = Object.entries({
  gm: 'Gwen',
  ann: 'Ann',
  marie: 'Ann Marie',
  second: 'Ann (2)',
  zoe: 'Zoé O’Hara',
  impostor: 'GM',
  twin: 'Bo',
  other: 'bo',
}).map(([id, name]) => ({ id, name, role: id === 'gm' ? 'GM' : 'PLAYER' }))

const read = (line: string, chosen: string[] = []) => readLine(line, chosen, SEATS)

test.each([
  ['/w Ann the key is mine', 'ann', 'the key is mine'],
  ['  /W ann: hello', 'ann', 'hello'],
  ['/w Ann Marie hello', 'marie', 'hello'],
  ['/w "Ann" Marie is lying', 'ann', 'Marie is lying'],
  ['/w Ann, Gwen is lying', 'ann', 'Gwen is lying'],
  ['/w « Ann Marie » salut', 'marie', 'salut'],
  ['/whisper [Ann Marie] one\ntwo', 'marie', 'one\ntwo'],
  ['/w @Ann hello', 'ann', 'hello'],
  ['/w Ann (2) hello', 'second', 'hello'],
  ["/w zoé  o'hara hello", 'zoe', 'hello'],
  ['/whisper gm I pocket it', 'gm', 'I pocket it'],
  ['/gm I pocket it', 'gm', 'I pocket it'],
  ['\u200b／w Gwen hello', 'gm', 'hello'],
])('%j is a whisper to %s alone, whoever is ticked', (line, seatId, text) => {
  expect(read(line, ['twin']).move).toEqual({ name: 'whisper', input: { text, seatIds: [seatId] } })
})

test.each([
  ...[
    '/me waves',
    '/rolling home',
    '/read',
    '/gmroll d20',
    '/wAnn hi',
    '//w Ann hi',
    '/',
    '/ w Ann hi',
    '\\w Ann hi',
  ].map((line) => [line, '/roll 2d6, /w Name message, and /gm message']),
  ['/w Nobody hello', 'You can whisper to Gwen, Ann,'],
  ['/w Annette hello', 'Nobody else here has that name'],
  ['/w', 'Nobody else here has that name'],
  ['/w Ann', 'Write your message'],
  ['/w Bo hello', 'Several seats'],
  ['/w Ann /w Gwen hello', 'Name one listener'],
  ['Hello all\n/w Ann a secret', 'its own message'],
])('%j is not sent, and the reason is given', (line, reason) => {
  expect(read(line).move).toBeUndefined()
  expect(read(line).fault).toContain(reason)
})

test('/roll and /r throw dice, for the listeners if there are any', () => {
  const thrown = ['/roll 2d6', ' /R d20 up', '/rd6', '/roll'].map((line) => read(line).move)
  expect(thrown).toEqual([' 2d6', ' d20 up', 'd6', ''].map((text) => ({ name: 'rollDice', input: { text } })))
  for (const { move } of [read('/r d20', ['gm']), read('/gm /r d20')]) {
    expect(move).toEqual({ name: 'rollDice', input: { text: ' d20', seatIds: ['gm'] } })
  }
})

test('a slash further on is only a slash', () => {
  for (const text of ['type /roll 2d6', 'and/or', '\\o/'])
    expect(read(text).move).toEqual({ name: 'say', input: { text } })
})
