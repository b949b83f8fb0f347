import { openSheet } from '~/table/navigation'

import { type LinkTarget, openNote } from './notebook'

export function openTarget({ kind, subjectId }: Pick<LinkTarget, 'kind' | 'subjectId'>) {
  if (kind === 'NOTE') openNote(subjectId)
  else openSheet(subjectId)
}
