import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'

import type { GameMap } from './entities'
import { BlankSize, SceneChoice } from './MapFields'

function MapForm({ map, onClose }: { map: GameMap; onClose: () => void }) {
  const size = { columns: Math.round(map.width / map.cellSize), rows: Math.round(map.height / map.cellSize) }
  const [draft, setDraft, clear] = useDraft(`map:${map.id}`, { sceneId: map.sceneId ?? '', ...size })
  const name = useRewrite(`map:${map.id}:name`, map.name, ' / ')
  const scene = useEntity('Scene', draft.sceneId)
  const [describe, resize] = [useMove('describeMap'), useMove('resizeMap')]
  const set = (change: Partial<typeof draft>) => setDraft({ ...draft, ...change })
  const { columns, rows } = draft

  async function save() {
    const isResized = offers(map, 'resizeMap') && (columns !== size.columns || rows !== size.rows)
    if (!(await describe.run({ mapId: map.id, name: name.text, nameWas: name.was, sceneId: scene?.id })).ok) return
    if (isResized && !(await resize.run({ mapId: map.id, columns, rows })).ok) return
    clear()
    name.clear()
    onClose()
  }

  return (
    <Dialog
      size="sm"
      title={t('Change the map')}
      onClose={onClose}
      onSubmit={save}
      footer={
        <Button type="submit" variant="primary" isPending={describe.isPending || resize.isPending}>
          {t('Save')}
        </Button>
      }
    >
      <TextField autoFocus label={t('Name')} {...name.field} error={describe.errorOf('name')} />
      {name.conflict}
      <SceneChoice value={scene?.id ?? ''} onChange={(sceneId) => set({ sceneId })} />
      {offers(map, 'resizeMap') && <BlankSize columns={columns} rows={rows} onChange={set} errorOf={resize.errorOf} />}
    </Dialog>
  )
}

export default function MapDialog({ subjectId, onClose }: PanelProps) {
  const map = useEntity('Map', subjectId)
  return map && <MapForm map={map} onClose={onClose} />
}
