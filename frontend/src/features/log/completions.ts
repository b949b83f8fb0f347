// What the end of a line of chat could become: a command, or the name that a command needs.
import { t } from '~/i18n'

import { readLine, type Talker } from './chatLine'
import { byName, folded, matching } from './names'
import type { VoiceId } from './voices'

const MOST_NAMES = 8

export interface Completion {
  /** The whole line, once it is taken. */
  line: string
  label: string
  description?: string
  /** For one of several characters of one name, whom no text can tell apart. Taking it chooses that voice. */
  voiceId?: VoiceId
}

function commandsFor({ me, cast }: Talker) {
  const isGm = me.role === 'GM'
  return [
    { word: 'roll', takes: '2d6', description: t('Throw dice') },
    { word: 'me', takes: t('action'), description: t('Tell what you do') },
    (isGm || cast.length > 0) && { word: 'as', takes: t('name'), description: t('Speak as a character') },
    isGm && { word: 'narrate', takes: '', description: t('Tell the story') },
    { word: 'ooc', takes: '', description: t('Speak out of character') },
    { word: 'w', takes: t('name'), description: t('Whisper to someone') },
    !isGm && { word: 'gm', takes: '', description: t('Whisper to the GM') },
    { word: 'gmroll', takes: '2d6', description: isGm ? t('Throw in private') : t('Throw for the GM alone') },
    !isGm && { word: 'selfroll', takes: '2d6', description: t('Throw in private') },
  ].filter((command) => !!command)
}

export function completionsFor(line: string, talker: Talker): Completion[] {
  const [, before = '', word = '', name] = /^(.*\s|)[/／](\p{L}*)(?: +["“«]?(.*))?$/u.exec(line) ?? []
  if (!/[/／]/.test(line.charAt(before.length)) || (before.trim() && !readLine(before, talker).isOpen)) return []
  const typed = word.toLowerCase()
  if (name === undefined) {
    const commands = commandsFor(talker).filter((command) => command.word.startsWith(typed))
    return commands.map(({ word, takes, description }) => ({
      line: `${before}/${word} `,
      label: `/${word} ${takes}`.trim(),
      description,
    }))
  }

  const isVoice = typed === 'as'
  const all: readonly { id: string; name: string; secret?: boolean }[] = isVoice ? talker.cast : talker.others
  if (!isVoice && typed !== 'w' && typed !== 'whisper') return []
  const called = byName(all)
  // A whole name and a space: the message is about to begin.
  if (/\s$/.test(name) && called(name).length === 1) return []
  return matching(name, all)
    .slice(0, MOST_NAMES)
    .map((each) => {
      // Without quotes, the message's first word could be read as the rest of a longer name.
      const needsQuotes = all.some((other) => folded(other.name).startsWith(`${folded(each.name)} `))
      const shown = { label: each.name, description: each.secret ? t('Secret') : undefined }
      if (isVoice && !before.trim() && called(each.name).length > 1) return { ...shown, line: '', voiceId: each.id }
      return { ...shown, line: `${before}/${word} ${needsQuotes ? `"${each.name}"` : each.name} ` }
    })
}
