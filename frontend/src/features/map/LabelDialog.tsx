import { t } from '~/i18n'
import { NameDialog } from '~/table/forms/NameDialog'
import { openForm } from '~/table/forms/openForm'
import { useMove } from '~/table/moves/makeMove'

import type { Board, Pen } from './board'
import type { GameMap, Point } from './entities'
import { useMapAsOpened } from './looking'

function LabelDialog({
  at,
  pen: { ink, hidden },
  mapId,
  onClose,
}: {
  at: Point
  pen: Pen
  mapId: string
  onClose: () => void
}) {
  const { map, obstacle } = useMapAsOpened()
  const draw = useMove('drawOnMap')
  return (
    <NameDialog
      title={hidden ? t('A secret label') : t('A label')}
      label={t('Its words')}
      action={t('Write it')}
      draftKey="mapLabel"
      offer={{ on: map, move: 'drawOnMap', ended: obstacle }}
      obstacle={obstacle}
      field="lettering"
      move={draw}
      onSubmit={(lettering) => draw.run({ mapId, drawingKind: 'LABEL', points: [at], lettering, ink, hidden })}
      onClose={onClose}
    />
  )
}

export function askForLabel(board: Board, map: GameMap, at: Point) {
  const { pen } = board.getState()
  openForm((onClose) => <LabelDialog mapId={map.id} {...{ at, pen, onClose }} />)
}
