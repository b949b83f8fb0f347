import { usePreparedScenes } from '~/features/binder/lines'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useChoice } from '~/table/forms/useChoice'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { offers, useMove } from '~/table/moves/makeMove'
import { useRewrite } from '~/table/text/useRewrite'
import { TextField } from '~/ui/Field'

import type { GameMap } from './entities'
import { BlankSize, SceneChoice } from './MapFields'

function MapForm({ map, onClose }: { map: GameMap; onClose: () => void }) {
  const size = { columns: Math.round(map.width / map.cellSize), rows: Math.round(map.height / map.cellSize) }
  const form = useForm(`map:${map.id}`, { sceneId: map.sceneId ?? '', ...size })
  const name = useRewrite(`map:${map.id}:name`, map.name, ' / ')
  const { sceneId, columns, rows } = form.values
  const scenes = usePreparedScenes().lines
  const { lost } = useChoice(scenes && sceneId, scenes ?? [])
  const [describe, resize] = [useMove('describeMap'), useMove('resizeMap')]

  async function save() {
    const isResized = offers(map, 'resizeMap') && (columns !== size.columns || rows !== size.rows)
    const answer = await describe.run({
      mapId: map.id,
      name: name.text,
      nameWas: name.was,
      sceneId: sceneId || undefined,
    })
    return answer.ok && isResized ? resize.run({ mapId: map.id, columns, rows }) : answer
  }

  return (
    <FormDialog
      size="sm"
      title={t('Change the map')}
      offer={{ on: map, move: 'describeMap' }}
      obstacle={lost}
      action={t('Save')}
      isPending={describe.isPending || resize.isPending}
      drafts={[form, name]}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField autoFocus label={t('Name')} {...name.field} error={describe.errorOf('name')} />
      {name.conflict}
      <SceneChoice scenes={scenes ?? []} {...form.field('sceneId')} />
      {offers(map, 'resizeMap') && (
        <BlankSize columns={columns} rows={rows} onChange={form.set} errorOf={resize.errorOf} />
      )}
    </FormDialog>
  )
}

export default function MapDialog({ subjectId, onClose }: PanelProps) {
  const map = useSubject('Map', subjectId)
  return map ? <MapForm map={map} onClose={onClose} /> : <GoneDialog onClose={onClose} />
}
