// Reads a line of chat: plain words, `/roll`, or a whisper by `/w` or `/gm`. No other command is ever said aloud.
import { listOf, t } from '~/i18n'

export interface Listener {
  id: string
  name: string
  role: string
}

export interface ChatMove {
  name: 'say' | 'whisper' | 'rollDice'
  input: { text: string; seatIds?: string[] }
}

/** `seatIds` are those whom the line itself names. */
export type Reading =
  { move: ChatMove; fault?: never; seatIds?: string[] } | { move?: never; fault: string; seatIds?: string[] }

// Pasted text may begin with characters of no width, and some keyboards write a full-width slash.
const START = String.raw`^[\s\p{Cf}]*`
const COMMAND = new RegExp(String.raw`${START}(?:[/／]|\\(?=(?:w|whisper|gm|r|roll)\s))`, 'iu')
const LATER_COMMAND = /\n[\s\p{Cf}]*[/／]\p{L}/u
const ROLL = new RegExp(String.raw`${START}[/／]r(?:oll)?(?=$|\s|\d|d[\d%f])(.*)`, 'isu')
const WHISPER = new RegExp(String.raw`${START}[/／](?:w|whisper|(gm))(?=$|\s|:)(.*)`, 'isu')
const QUOTED = /^["“„«'‘[]\s*(.+?)\s*["”“»'’\]](?=$|[\s,:])/su

export const isWhisperCommand = (line: string) => WHISPER.test(line)

const commands = () => t('The commands are /roll 2d6, /w Name message, and /gm message.')
const folded = (name: string) => name.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim()

function called(name: string, others: readonly Listener[]) {
  // A player who names themselves "GM" must not get the GM's whispers.
  const isForGm = ['gm', 'mj'].includes(folded(name))
  return others.filter((seat) => (isForGm ? seat.role === 'GM' : folded(seat.name) === folded(name)))
}

/** The seats called by the name that the text starts with: the one in quotes, or else the longest that fits. */
function takeName(text: string, others: readonly Listener[]) {
  const quoted = QUOTED.exec(text)
  const seats = quoted ? called(quoted[1] ?? '', others) : []
  if (quoted && seats.length) return { seats, rest: text.slice(quoted[0].length) }
  const longest = Math.max(0, ...others.map(({ name }) => name.length)) + 20
  const ends = Array.from(text.slice(0, longest + 1).matchAll(/[\s,:]|$/g), ({ index }) => index)
  for (const end of ends.reverse()) {
    const name = text.slice(0, end)
    const seats = [name, name.replace(/^@/, '')].map((each) => called(each, others)).find((found) => found.length)
    if (seats) return { seats, rest: text.slice(end) }
  }
  return undefined
}

function readWhisper(text: string, others: readonly Listener[]): Reading {
  const first = takeName(text.trimStart(), others)
  if (!first) {
    const names = listOf(others.map(({ name }) => name))
    const fault = t('Nobody else here has that name. You can whisper to {names}.', { names })
    return { fault: others.length ? fault : t('Nobody else has a seat yet.') }
  }
  if (first.seats.length > 1) return { fault: t('Several seats have that name. Choose one with the Whisper button.') }
  // Only one name is read: in "/w Ann, Bob is lying", Bob must not hear it.
  const seatIds = first.seats.map(({ id }) => id)
  const message = first.rest.replace(/^\s*[,:]?\s*/, '')
  if (!message) return { fault: t('Write your message after the name.'), seatIds }
  if (isWhisperCommand(message)) return { fault: t('Name one listener, or choose several with the Whisper button.') }
  return { ...readLine(message, seatIds, others), seatIds }
}

/** `chosen` are the seats ticked in the whisper picker, and `others` all who can be whispered to. */
export function readLine(line: string, chosen: string[], others: readonly Listener[]): Reading {
  if (LATER_COMMAND.test(line.trimStart())) return { fault: t('A command must be at the start of its own message.') }
  const whisper = WHISPER.exec(line)
  if (whisper) return readWhisper(`${whisper[1] ? 'gm ' : ''}${whisper[2]}`, others)
  const thrown = ROLL.exec(line)?.[1]
  if (thrown === undefined && COMMAND.test(line)) return { fault: `${t('That is not a command.')} ${commands()}` }

  const seatIds = chosen.filter((id) => others.some((seat) => seat.id === id))
  if (chosen.length && !seatIds.length) {
    return { fault: t('Those you were whispering to have left. Choose someone else, or speak aloud.') }
  }
  const listeners = seatIds.length ? { seatIds } : {}
  if (thrown !== undefined) return { move: { name: 'rollDice', input: { text: thrown, ...listeners } } }
  return { move: { name: seatIds.length ? 'whisper' : 'say', input: { text: line, ...listeners } } }
}
