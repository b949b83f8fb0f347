import { isolated } from '~/i18n'

import type { LogEntry } from './entities'

/** An entry's sentence as plain text. */
export const wordsOf = ({ parts }: LogEntry) => parts.map(({ text }) => isolated(text)).join('')

/** Whether it is someone's own words in chat, in or out of character. */
export const isChatLine = (event: LogEntry['event']) => 'speaker' in event || ['Said', 'Whispered'].includes(event.kind)
