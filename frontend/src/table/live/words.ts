import { isolated } from '~/i18n'

import type { LogEntry } from './entities'

/** An entry's sentence as plain text. */
export const wordsOf = ({ parts }: LogEntry) => parts.map(({ text }) => isolated(text)).join('')
