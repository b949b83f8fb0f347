import type { AriaAttributes, ReactNode } from 'react'

import { t } from '~/i18n'
import { TextArea } from '~/ui/Field'
import { Stack } from '~/ui/Layout'

import type { Autosave } from './Autosave'
import styles from './AutosavedText.module.css'
import { BothVersions } from './BothVersions'
import type { Version } from './saves'
import { type SaveBy, useAutosave } from './useAutosave'

export interface TextLook {
  label: string
  hideLabel?: boolean
  description?: ReactNode
  placeholder?: string
  rows?: number
}

interface AutosavedTextProps extends TextLook, Version, AriaAttributes {
  id: string
  /** What the list of unsent work calls it, with its label. */
  owner?: string
  save: SaveBy
  action?: ReactNode
  /** Buttons under the field, which may type into it. */
  tools?: (autosave: Autosave) => ReactNode
}

/** Any text that has a revision. `id` names it among all such texts of this seat. */
export function AutosavedText(props: AutosavedTextProps) {
  const { id, owner, text, revision, save, action, tools, ...look } = props
  const title = [owner, look.label].filter(Boolean).join(' · ')
  const [state, autosave] = useAutosave(id, title, save, { text, revision })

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
