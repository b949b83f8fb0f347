import { EyeOff, Grid3x3, Image } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'

import { lookAt } from './looking'
import { BlankSize, SceneChoice } from './MapFields'
import { MapFile, type MapPreview } from './MapFile'

const nameFrom = (fileName: string) =>
  fileName
    .replace(/\.\w+$/, '')
    .replace(/[_-]+/g, ' ')
    .slice(0, 80)

export default function NewMapDialog({ onClose }: PanelProps) {
  const [draft, setDraft, clear] = useDraft('newMap', { name: '', source: 'file', columns: 20, rows: 12, sceneId: '' })
  const [file, setFile] = useState<{ read: MapPreview; name: string }>()
  const scene = useEntity('Scene', draft.sceneId)
  const { run, isPending, errorOf } = useMove('prepareMap')
  const set = (change: Partial<typeof draft>) => setDraft({ ...draft, ...change })
  const isBlank = draft.source === 'blank'
  const read = isBlank ? undefined : file?.read
  const suggestedName = read && file ? nameFrom(file.name) : ''

  async function prepare() {
    if (!isBlank && !read) return
    const { columns, rows } = read?.map ?? draft
    const answer = await run({
      name: draft.name || suggestedName,
      sceneId: scene?.id,
      ...(read?.picture ? { pictureId: read.picture.id, cellSize: read.map?.cellSize } : { columns, rows }),
    })
    if (!answer.ok) return
    clear()
    // Only a plain picture's grid is a guess.
    lookAt(answer.data.id, read && !read.map ? answer.data.id : undefined)
  }

  return (
    <Dialog
      title={t('A new map')}
      onClose={onClose}
      onSubmit={prepare}
      footer={
        <Button
          type="submit"
          variant="primary"
          icon={EyeOff}
          isPending={isPending}
          refusal={isBlank || read ? null : t('Choose a file first, or start on a blank grid.')}
        >
          {t('Prepare in secret')}
        </Button>
      }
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
      <SceneChoice value={scene?.id ?? ''} onChange={(sceneId) => set({ sceneId })} />
    </Dialog>
  )
}
