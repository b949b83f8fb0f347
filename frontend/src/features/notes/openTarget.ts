import { openPanel, openSheet, showOnStage } from '~/table/navigation'

import { type LinkTarget, openNote } from './notebook'

export function openTarget({ kind, subjectId }: Pick<LinkTarget, 'kind' | 'subjectId'>) {
  if (kind === 'NOTE') openNote(subjectId)
  else if (kind === 'CHARACTER') openSheet(subjectId)
  else if (kind === 'MAP') showOnStage(subjectId)
  else openPanel('metThing', subjectId)
}
