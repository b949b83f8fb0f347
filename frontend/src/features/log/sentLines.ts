// Lines of chat in the outbox. A line leaves its field at once, so the outbox holds its only copy.
import { whereAmI } from '~/table/live/store'
import { discard, enqueue, idOf, isOverdue, isRepeat, type Unsent } from '~/table/moves/outbox'
import { startSending } from '~/table/moves/sending'
import { recall, remember } from '~/ui/storage'

import { type ChatMove, isWhisperCommand, namesItsVoice } from './chatLine'
import { MYSELF, NARRATOR, UNNAMED, type VoiceId } from './voices'

export const isChat = ({ name }: Unsent) => ['say', 'whisper', 'rollDice', 'speakAs', 'emote', 'narrate'].includes(name)
export const listenersOf = ({ input }: Unsent) => (input.seatIds ?? []) as string[]

/** The line as it was typed. The first release kept only the move. */
export const lineOf = ({ label, name, input }: Unsent) => label ?? `${name === 'rollDice' ? '/roll' : ''}${input.text}`

/** What the whisper picker must hold for the line to be the same move again. Undefined if the line names its own. */
export const pickerFor = (move: Unsent) => (isWhisperCommand(lineOf(move)) ? undefined : listenersOf(move))

/** The same for the voice. Undefined if the line names its own, or any would do. */
export function voiceFor(move: Unsent): VoiceId | undefined {
  if (move.name === 'rollDice' || namesItsVoice(lineOf(move))) return undefined
  if (move.name === 'narrate') return NARRATOR
  return move.input.name ? UNNAMED : ((move.input.characterId as string | undefined) ?? MYSELF)
}

const takenBackKey = (seatId: string) => `outbox:takenBack:${seatId}`

export function sendLine(line: string, { name, input }: ChatMove) {
  const whole = { ...whereAmI(), ...input }
  const earlier = recall<Unsent>(takenBackKey(whole.asSeatId))
  const isAgain = earlier && isRepeat(earlier, name, whole)
  if (isAgain) remember(takenBackKey(whole.asSeatId), undefined)
  enqueue(name, { ...whole, ...(isAgain && { requestId: idOf(earlier) }) }, { label: line })
  startSending()
}

/** For a line that goes back to the field. One that may have arrived keeps its request id, if it is sent as it was. */
export function takeBack(move: Unsent) {
  if (isOverdue(move)) remember(takenBackKey(move.input.asSeatId), move)
  discard(move)
}
