import { useState } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useSubject } from '~/table/forms/useSubject'
import { useMove } from '~/table/moves/makeMove'
import { TextField } from '~/ui/Field'
import { Stack } from '~/ui/Layout'

import styles from './Binder.module.css'
import { LineList } from './LineList'
import { LineSign } from './LineRow'
import type { Kind } from './lines'

interface AddToSceneProps {
  sceneId: string
  kinds: Kind[]
  title: string
  onClose: () => void
}

/** Picks things from the binder, however many it holds. What is ticked stays ticked from one search to the next. */
export function AddToSceneDialog({ sceneId, kinds, title, onClose }: AddToSceneProps) {
  const scene = useSubject('Scene', sceneId)
  const [matching, setMatching] = useState('')
  const [itemIds, setItemIds] = useState<string[]>([])
  const add = useMove('addToScene')
  const held = scene ? [...scene.castIds, ...scene.handoutIds, ...scene.mapIds] : []
  const toggle = (id: string) => setItemIds(itemIds.includes(id) ? itemIds.filter((it) => it !== id) : [...itemIds, id])
  return (
    <FormDialog
      title={title}
      offer={{ on: scene, move: 'addToScene' }}
      refusal={itemIds.length ? null : t('Tick something first.')}
      action={itemIds.length > 1 ? t('Add all {count}', { count: itemIds.length }) : t('Add to the scene')}
      isPending={add.isPending}
      onSubmit={() => add.run({ sceneId, itemIds })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        hideLabel
        type="search"
        label={t('Find in the binder')}
        placeholder={t('Find in the binder')}
        maxLength={200}
        value={matching}
        onChange={setMatching}
      />
      <Stack gap={2} className={styles.picker}>
        <LineList kinds={kinds} matching={matching} empty={matching ? t('Nothing has that name.') : t('None yet.')}>
          {(line) => (
            <li key={line.id} className={styles.line}>
              <label className={styles.open}>
                <input
                  type="checkbox"
                  checked={held.includes(line.id) || itemIds.includes(line.id)}
                  disabled={held.includes(line.id)}
                  onChange={() => toggle(line.id)}
                />
                <LineSign line={line} />
                <bdi className={styles.words}>{line.name}</bdi>
              </label>
            </li>
          )}
        </LineList>
      </Stack>
    </FormDialog>
  )
}
