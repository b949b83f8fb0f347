import { expect, test } from 'vitest'

import { readLine, type Talker } from './chatLine'
import { completionsFor } from './completions'
import { MYSELF, NARRATOR } from './voices'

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

const CAST = Object.entries({ wren: 'Wren', guard: 'Guard', captain: 'Guard Captain', eel: 'Eel', eel2: 'eel' }).map(
  ([id, name]) => ({ id, name, secret: id === 'captain' }),
)
const PLAYER: Talker = {
  me: { id: 'me', name: 'Me', role: 'PLAYER' },
  others: SEATS,
  cast: CAST.slice(0, 1),
  isCastWhole: true,
  chosen: [],
  voiceId: MYSELF,
}
const GM: Talker = { ...PLAYER, me: { id: 'me', name: 'Me', role: 'GM' }, others: SEATS.slice(1), cast: CAST.slice(1) }

const read = (line: string, chosen: string[] = []) => readLine(line, { ...PLAYER, chosen })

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
    '/men wave',
    '/rolling home',
    '/read',
    '/gmrolling',
    '/wAnn hi',
    '//w Ann hi',
    '/',
    '/ w Ann hi',
    '\\w Ann hi',
  ].map((line) => [line, 'Type / alone to list them']),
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

test.each<[string, Partial<Talker>, string, object]>([
  ['Hello', { voiceId: 'wren' }, 'speakAs', { characterId: 'wren' }],
  ['Hello', { voiceId: 'wren', chosen: ['ann'] }, 'speakAs', { characterId: 'wren', seatIds: ['ann'] }],
  ['/ooc Hello', { voiceId: 'wren' }, 'say', {}],
  ['/gm Hello', { voiceId: 'wren' }, 'whisper', { seatIds: ['gm'] }],
  ['/as wren: Hello', {}, 'speakAs', { characterId: 'wren' }],
  ['/me Hello', {}, 'emote', { characterId: 'wren' }],
  ['/ooc /me Hello', {}, 'emote', {}],
  ['/me Hello', GM, 'emote', {}],
  ['/as Guard /me Hello', GM, 'emote', { characterId: 'guard' }],
  ['/as Guard /w Ann Hello', GM, 'speakAs', { characterId: 'guard', seatIds: ['ann'] }],
  ['/w Ann /as Guard Hello', GM, 'speakAs', { characterId: 'guard', seatIds: ['ann'] }],
  ['/as "The barman" Hello', GM, 'speakAs', { name: 'The barman' }],
  ['/narrate Hello', GM, 'narrate', {}],
  ['Hello', { ...GM, voiceId: NARRATOR }, 'narrate', {}],
  ['/gmroll Hello', {}, 'rollDice', { seatIds: ['gm'] }],
  ['/gmroll Hello', { ...GM, chosen: ['ann'] }, 'rollDice', { seatIds: ['me'] }],
  ['/selfroll Hello', {}, 'rollDice', { seatIds: ['me'] }],
])('%j, case %#, has the right speaker and listeners', (line, talker, name, input) => {
  expect(readLine(line, { ...PLAYER, ...talker }).move).toEqual({ name, input: { text: 'Hello', ...input } })
})

test.each<[string, Partial<Talker>, string]>([
  ['/as Guard Captain Halt', GM, 'still secret'],
  ['/as "guard captain" Halt', GM, 'still secret'],
  ['/me waits', { ...GM, voiceId: 'captain' }, 'still secret'],
  ['/as Guard Captain Halt', { ...GM, cast: CAST.slice(1, 2), isCastWhole: false }, 'still on their way'],
  ['/as Gaurd Halt', GM, 'None of your characters'],
  ['/as "The barman" Halt', {}, 'None of your characters'],
  ['/as Eel Halt', GM, 'Several'],
  ['/narrate Halt', {}, 'Only the GM'],
  ['Halt', { voiceId: 'guard' }, 'no longer'],
  ['Halt', { voiceId: NARRATOR }, 'no longer'],
  ['/w Ann /as Wren /gm Halt', {}, 'Name one listener'],
  ['/w Ann /gmroll d6', {}, 'Name one listener'],
  ['/me', {}, 'Write'],
  ['\\as Wren Halt', {}, 'not a command'],
])('%j, case %#, is held back', (line, talker, reason) => {
  const reading = readLine(line, { ...PLAYER, ...talker })
  expect([reading.move, reading.fault]).toEqual([undefined, expect.stringContaining(reason)])
})

test('a command with no words changes the voice', () => {
  expect(['/as Wren', '/ooc '].map((line) => read(line).switchTo)).toEqual(['wren', MYSELF])
})

test.each<[string, Talker, string[]]>([
  ['/g', PLAYER, ['/gm ', '/gmroll ']],
  ['/g', GM, ['/gmroll ']],
  ['/w an', PLAYER, ['/w "Ann" ', '/w Ann Marie ', '/w Ann (2) ']],
  ['/w zoe', PLAYER, ['/w Zoé O’Hara ']],
  ['/as capt', GM, ['/as Guard Captain ']],
  ['/w Ann /as w', PLAYER, ['/w Ann /as Wren ']],
  ['/as Wren /m', PLAYER, ['/as Wren /me ']],
  ['/as Wren ', PLAYER, []],
  ['/as Wren this or /m', PLAYER, []],
  ['either /m', PLAYER, []],
])('%j, case %#, is completed', (line, talker, lines) => {
  expect(completionsFor(line, talker).map((each) => each.line)).toEqual(lines)
})
