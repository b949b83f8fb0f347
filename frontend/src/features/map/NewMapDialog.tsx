import { EyeOff, Grid3x3, Image } from 'lucide-react'
import { useState } from 'react'

import { usePreparedScenes } from '~/features/binder/lines'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoice } from '~/table/forms/useChoice'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { Choices } from '~/ui/Choices'
import { TextField } from '~/ui/Field'
import { Switch } from '~/ui/Switch'

import { lookAt } from './looking'
import { BlankSize, SceneChoice } from './MapFields'
import { MapFile, type MapPreview } from './MapFile'

const nameFrom = (fileName: string) =>
  fileName
    .replace(/\.\w+$/, '')
    .replace(/[_-]+/g, ' ')
    .slice(0, 80)

export default function NewMapDialog({ subjectId: forSceneId, onClose }: PanelProps) {
  const form = useForm('newMap', { name: '', source: 'file', columns: 20, rows: 12, sceneId: '', fog: '' })
  const [file, setFile] = useState<{ read: MapPreview; name: string }>()
  const { values: draft, set } = form
  const scenes = usePreparedScenes().lines
  const { lost } = useChoice(scenes && draft.sceneId, scenes ?? [])
  const { run, isPending, errorOf } = useMove('prepareMap')
  const isBlank = draft.source === 'blank'
  const read = isBlank ? undefined : file?.read
  const suggestedName = read && file ? nameFrom(file.name) : ''
  // A map with rooms is most likely a place to explore.
  const isFogged = draft.fog ? draft.fog === 'on' : !!read?.floorPlan?.rooms.length

  /** A scene that has a map already keeps it, and gains this one beside it. */
  function finish(mapId: string | undefined) {
    if (mapId && forSceneId) void makeMove('addToScene', { sceneId: forSceneId, itemIds: [mapId] })
    // Only a plain picture's grid is a guess.
    lookAt(mapId, read && !read.map ? mapId : undefined)
  }

  function prepare() {
    const { columns, rows } = read?.map ?? draft
    return run({
      name: draft.name || suggestedName,
      sceneId: forSceneId ? undefined : draft.sceneId || undefined,
      floorPlan: read?.floorPlan,
      fogged: isFogged,
      ...(read?.picture
        ? {
            pictureId: read.picture.id,
            cellSize: read.map?.cellSize,
            offsetX: read.map?.offsetX,
            offsetY: read.map?.offsetY,
          }
        : { columns, rows }),
    })
  }

  return (
    <FormDialog
      title={t('A new map')}
      offer={{ on: useTable(), move: 'prepareMap' }}
      obstacle={!forSceneId && lost}
      refusal={isBlank || read ? null : t('Choose a file first, or start on a blank grid.')}
      action={t('Prepare in secret')}
      icon={EyeOff}
      isPending={isPending}
      drafts={[form]}
      onSubmit={prepare}
      onDone={({ id }) => finish(id)}
      onClose={onClose}
    >
      <Choices
        label={t('Start from')}
        hideLabel
        value={draft.source}
        onChange={(source) => set({ source })}
        options={[
          { value: 'file', label: t('From a file'), icon: Image },
          { value: 'blank', label: t('Blank grid'), icon: Grid3x3 },
        ]}
      />
      {isBlank ? (
        <BlankSize columns={draft.columns} rows={draft.rows} onChange={set} errorOf={errorOf} />
      ) : (
        <MapFile read={read} onRead={(read, name) => setFile({ read, name })} />
      )}
      <TextField
        label={t('Name')}
        description={t('The players read it while the map is shown.')}
        placeholder={suggestedName}
        value={draft.name}
        onChange={(name) => set({ name })}
        error={errorOf('name')}
      />
      {!forSceneId && <SceneChoice scenes={scenes ?? []} {...form.field('sceneId')} />}
      <Switch
        label={t('Cover the map with fog')}
        value={isFogged}
        onChange={(isOn) => set({ fog: isOn ? 'on' : 'off' })}
      />
    </FormDialog>
  )
}
