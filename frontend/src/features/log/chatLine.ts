// Reads a line of chat: plain words, or commands that choose its listeners and its voice. No command is ever said aloud.
import { listOf, t } from '~/i18n'

import { byName, folded, takeName, takeQuoted } from './names'
import { isCharacter, MYSELF, NARRATOR, type Speaker, UNNAMED, type VoiceId } from './voices'

export interface Listener {
  id: string
  name: string
  role: string
}

/** Who is typing, and what they have chosen with the buttons beside the field. */
export interface Talker {
  me: Listener
  /** All who can be whispered to. */
  others: readonly Listener[]
  cast: readonly Speaker[]
  isCastWhole: boolean
  /** The seats ticked in the whisper picker. */
  chosen: string[]
  voiceId: VoiceId
}

export interface ChatMove {
  name: 'say' | 'whisper' | 'rollDice' | 'speakAs' | 'emote' | 'narrate'
  input: { text: string; seatIds?: string[]; characterId?: string; name?: string }
}

/** What the line's own commands have chosen. */
interface Choices {
  seatIds?: string[]
  voiceId?: VoiceId
  /** A name that the GM made up. */
  madeUp?: string
}

/** It has a `move` to send, a voice to `switchTo`, or a `fault`. */
export interface Reading extends Choices {
  move?: ChatMove
  switchTo?: VoiceId
  fault?: string
  /** The secret character whom the line would name, and the move that waits for the GM to decide. */
  held?: { speaker: Speaker; move: ChatMove }
  /** The line has only commands so far, so another may follow. */
  isOpen?: boolean
}

// Pasted text may begin with characters of no width, and some keyboards write a full-width slash.
const START = String.raw`^[\s\p{Cf}]*`
const WORDS = 'w|whisper|gm|as|me|ooc|narrate|gmroll|selfroll'
const COMMAND = new RegExp(String.raw`${START}(?:[/／]|\\(?=(?:${WORDS}|r|roll)\s))`, 'iu')
const LATER_COMMAND = /\n[\s\p{Cf}]*[/／]\p{L}/u
const ROLL = new RegExp(String.raw`${START}[/／]r(?:oll)?(?=$|\s|\d|d[\d%f])(.*)`, 'isu')
const KNOWN = new RegExp(String.raw`${START}[/／](${WORDS})(?=$|\s|:)(.*)`, 'isu')

const commandOf = (line: string) => KNOWN.exec(line)?.[1]?.toLowerCase() ?? ''
export const isWhisperCommand = (line: string) => ['w', 'whisper', 'gm', 'gmroll', 'selfroll'].includes(commandOf(line))
export const namesItsVoice = (line: string) => !['', 'me'].includes(commandOf(line))

const afterName = (rest: string) => rest.replace(/^\s*[,:]?\s*/, '')

export function readLine(line: string, talker: Talker): Reading {
  if (LATER_COMMAND.test(line.trimStart())) return { fault: t('A command must be at the start of its own message.') }
  return read(line, talker, {})
}

function read(line: string, talker: Talker, so: Choices): Reading {
  const command = commandOf(line)
  const rest = KNOWN.exec(line)?.[2] ?? ''
  // Only one name is read: in "/w Ann, Bob is lying", Bob must not hear it.
  if (so.seatIds && isWhisperCommand(line)) {
    return { fault: t('Name one listener, or choose several with the Whisper button.') }
  }
  if (so.voiceId !== undefined && ['as', 'ooc', 'narrate'].includes(command)) return { fault: t('Name one speaker.') }
  switch (command) {
    case 'w':
    case 'whisper':
      return readListener(rest.trimStart(), talker, so)
    case 'gm':
      return readListener(`gm ${rest}`, talker, so)
    case 'gmroll':
    case 'selfroll': {
      const gm = command === 'gmroll' ? talker.others.find(({ role }) => role === 'GM') : undefined
      return finish('roll', afterName(rest), talker, { seatIds: [(gm ?? talker.me).id] })
    }
    case 'as':
      return readSpeaker(rest.trimStart(), talker, so)
    case 'ooc':
      return inVoice(afterName(rest), talker, { ...so, voiceId: MYSELF })
    case 'narrate':
      if (talker.me.role !== 'GM') return { fault: t('Only the GM narrates.') }
      return inVoice(afterName(rest), talker, { ...so, voiceId: NARRATOR })
    case 'me':
      return finish('emote', afterName(rest), talker, so)
  }
  const thrown = ROLL.exec(line)?.[1]
  if (thrown !== undefined) return finish('roll', thrown, talker, so)
  if (COMMAND.test(line)) return { fault: t('That is not a command. Type / alone to list them.') }
  return finish('say', line, talker, so)
}

function readListener(text: string, talker: Talker, so: Choices): Reading {
  const { others } = talker
  // A player who names themselves "GM" must not get the GM's whispers.
  const called = (name: string) =>
    ['gm', 'mj'].includes(folded(name)) ? others.filter(({ role }) => role === 'GM') : byName(others)(name)
  const first = takeName(text, others, called)
  if (!first) {
    const names = listOf(others.map(({ name }) => name))
    const fault = t('Nobody else here has that name. You can whisper to {names}.', { names })
    return { fault: others.length ? fault : t('Nobody else has a seat yet.') }
  }
  if (first.found.length > 1) return { fault: t('Several seats have that name. Choose one with the Whisper button.') }
  const chosen = { ...so, seatIds: first.found.map(({ id }) => id) }
  const message = afterName(first.rest)
  if (!message) return { ...chosen, fault: t('Write your message after the name.'), isOpen: true }
  return read(message, talker, chosen)
}

function readSpeaker(text: string, talker: Talker, so: Choices): Reading {
  // With half of the cast, "Guard Captain Halt" would have the Guard say "Captain Halt".
  if (!talker.isCastWhole) return { fault: t('Your characters’ names are still on their way. Try again in a moment.') }
  const first = takeName(text, talker.cast)
  const quoted = takeQuoted(text)
  if (!first && quoted && talker.me.role === 'GM') {
    return inVoice(afterName(quoted.rest), talker, { ...so, voiceId: UNNAMED, madeUp: quoted.name })
  }
  const [speaker, namesake] = first?.found ?? []
  if (!first || !speaker) {
    const hint = talker.me.role === 'GM' ? ` ${t('For someone with no sheet, put the name in quotes.')}` : ''
    return { fault: t('None of your characters has that name.') + hint }
  }
  if (namesake) return { fault: t('Several characters have that name. Choose one with the button beside the field.') }
  return inVoice(afterName(first.rest), talker, { ...so, voiceId: speaker.id })
}

function inVoice(message: string, talker: Talker, so: Choices): Reading {
  if (message) return read(message, talker, so)
  if (so.seatIds || so.madeUp) return { ...so, fault: t('Write your message after the name.'), isOpen: true }
  return { ...so, switchTo: so.voiceId, isOpen: true }
}

/** A typed whisper is out of character unless it says otherwise, and `/me` is a player's only character. */
function voiceOf(doing: 'say' | 'emote', { me, cast, voiceId }: Talker, so: Choices) {
  if (so.voiceId !== undefined) return so.voiceId
  if (doing === 'say') return so.seatIds ? MYSELF : voiceId
  if (voiceId === NARRATOR) return MYSELF
  return voiceId || (me.role === 'PLAYER' && cast.length === 1 && cast[0]?.id) || MYSELF
}

function finish(doing: 'say' | 'emote' | 'roll', text: string, talker: Talker, so: Choices): Reading {
  const { me, others, cast, chosen } = talker
  const seatIds = so.seatIds ?? chosen.filter((id) => others.some((seat) => seat.id === id))
  if (chosen.length && !seatIds.length) {
    return { fault: t('Those you were whispering to have left. Choose someone else, or speak aloud.') }
  }
  const input = { text, ...(seatIds.length > 0 && { seatIds }) }
  if (doing === 'roll') return { ...so, voiceId: MYSELF, move: { name: 'rollDice', input } }

  const voiceId = voiceOf(doing, talker, so)
  const known = { ...so, voiceId }
  if (!text.trim()) return { ...known, fault: t('Write what happens after the command.') }
  const speaker = cast.find(({ id }) => id === voiceId)
  const isLost = isCharacter(voiceId) ? !speaker && talker.isCastWhole : voiceId !== MYSELF && me.role !== 'GM'
  if (isLost) return { ...known, fault: t('You can no longer speak in that voice. Choose another.') }

  if (voiceId === NARRATOR) return { ...known, move: { name: 'narrate', input } }
  if (voiceId === MYSELF) {
    return { ...known, move: { name: doing === 'emote' ? 'emote' : seatIds.length ? 'whisper' : 'say', input } }
  }
  const who = voiceId === UNNAMED ? { name: so.madeUp ?? t('A voice') } : { characterId: voiceId }
  const move: ChatMove = { name: doing === 'emote' ? 'emote' : 'speakAs', input: { ...input, ...who } }
  if (!speaker?.secret) return { ...known, move }
  return { ...known, held: { speaker, move }, fault: t('{name} is still secret.', { name: speaker.name }) }
}
