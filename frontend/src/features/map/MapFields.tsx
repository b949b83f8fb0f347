import type { Line } from '~/features/binder/lines'
import { t } from '~/i18n'
import { Select } from '~/ui/Field'
import { Grid } from '~/ui/Layout'

import { NumberField } from './NumberField'

interface SceneChoiceProps {
  scenes: readonly Line[]
  value: string
  onChange: (sceneId: string) => void
}

export function SceneChoice({ scenes, value, onChange }: SceneChoiceProps) {
  if (scenes.length === 0 && !value) return null
  return (
    <Select
      label={t('Scene')}
      description={t('Beginning the scene shows the map, and ending it puts the map away.')}
      value={value}
      onChange={onChange}
      options={[{ value: '', label: t('None') }, ...scenes.map(({ id, name }) => ({ value: id, label: name }))]}
    />
  )
}

interface BlankSizeProps {
  columns: number
  rows: number
  onChange: (size: { columns: number } | { rows: number }) => void
  errorOf: (field: string) => string | undefined
}

export function BlankSize({ columns, rows, onChange, errorOf }: BlankSizeProps) {
  return (
    <Grid min="8rem">
      <NumberField
        isWhole
        label={t('Cells across')}
        min={1}
        value={columns}
        onChange={(columns) => onChange({ columns })}
        error={errorOf('columns')}
      />
      <NumberField
        isWhole
        label={t('Cells down')}
        min={1}
        value={rows}
        onChange={(rows) => onChange({ rows })}
        error={errorOf('rows')}
      />
    </Grid>
  )
}
