import { t } from '~/i18n'
import { useMove } from '~/table/moves/makeMove'
import { NameDialog } from '~/table/moves/NameDialog'

import { useBoard, useBoardState } from './board'
import type { GameMap } from './entities'

export function LabelDialog({ map }: { map: GameMap }) {
  const board = useBoard()
  const at = useBoardState((state) => state.labelAt)
  const { ink, hidden } = useBoardState((state) => state.pen)
  const { run, isPending, errorOf } = useMove('drawOnMap')
  if (!at) return null
  return (
    <NameDialog
      title={hidden ? t('A secret label') : t('A label')}
      label={t('Its words')}
      action={t('Write it')}
      draftKey="mapLabel"
      move={{ isPending, errorOf: () => errorOf('lettering') }}
      onSubmit={(lettering) => run({ mapId: map.id, drawingKind: 'LABEL', points: [at], lettering, ink, hidden })}
      onClose={() => board.setState({ labelAt: undefined })}
    />
  )
}
