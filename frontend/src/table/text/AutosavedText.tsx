import { type ReactNode, useEffect, useSyncExternalStore } from 'react'

import { t } from '~/i18n'
import { TextArea } from '~/ui/Field'
import { Stack } from '~/ui/Layout'

import { useLiveTable } from '../live/store'
import { Autosave, type Save, type Version } from './Autosave'
import styles from './AutosavedText.module.css'
import { BothVersions } from './BothVersions'

export interface TextLook {
  label: string
  hideLabel?: boolean
  description?: ReactNode
  placeholder?: string
  rows?: number
}

interface AutosavedTextProps extends TextLook, Version {
  id: string
  save: Save
  action?: ReactNode
  /** Buttons under the field, which may type into it. */
  tools?: (autosave: Autosave) => ReactNode
}

// Kept outside React, so that a save carries on after its field has left the screen.
const autosaves = new Map<string, Autosave>()

/** Any text that has a revision. `id` names it among all such texts of this seat. */
export function AutosavedText(props: AutosavedTextProps) {
  const { id, text, revision, save, action, tools, ...look } = props
  const key = `draft:${useLiveTable((table) => table.seatId)}:text:${id}`
  if (!autosaves.has(key)) autosaves.set(key, new Autosave(key, { text, revision }, save))
  const autosave = autosaves.get(key) as Autosave
  autosave.save = save
  const state = useSyncExternalStore(autosave.subscribe, () => autosave.state)
  useEffect(() => autosave.receive({ text, revision }), [autosave, text, revision])
  useEffect(() => () => autosave.setFocused(false), [autosave])

  const { theirs } = state
  return (
    <Stack gap={2} className={styles.field} data-status={state.status}>
      <TextArea
        {...look}
        value={state.text}
        error={state.error}
        onChange={(typed) => autosave.type(typed)}
        onFocus={() => autosave.setFocused(true)}
        onBlur={() => autosave.setFocused(false)}
      />
      {action && (
        <span className={styles.action} data-inside={look.hideLabel || undefined}>
          {action}
        </span>
      )}
      {!look.hideLabel && (
        <span className={styles.status}>
          {state.status === 'saved' ? t('Saved') : state.status === 'unsaved' ? t('Saving…') : t('Not saved')}
        </span>
      )}
      {tools?.(autosave)}
      {theirs !== undefined && (
        <BothVersions mine={state.text} theirs={theirs} onChoose={(chosen) => autosave.resolve(chosen)} />
      )}
    </Stack>
  )
}
