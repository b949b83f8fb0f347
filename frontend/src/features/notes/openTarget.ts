import { entitiesOf } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { openInBinder, openPanel, openSheet, showOnStage } from '~/table/navigation'

import { type LinkTarget, openNote } from './notebook'

export function openTarget({ kind, subjectId, belongsToGm }: LinkTarget) {
  const isGm = entitiesOf('Seat').some(({ id, role }) => role === 'GM' && id === useLiveTable.getState().seatId)
  if (isGm && belongsToGm) openInBinder(subjectId)
  else if (kind === 'NOTE') openNote(subjectId)
  else if (kind === 'MAP') showOnStage(subjectId)
  else if (belongsToGm) openPanel('metThing', subjectId)
  else openSheet(subjectId)
}
