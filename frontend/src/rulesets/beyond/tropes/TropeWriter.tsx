import type { KeyboardEvent } from 'react'

import { t } from '~/i18n'
import { BothVersions } from '~/table/text/BothVersions'
import { LONGEST_WAIT_MS } from '~/table/text/saves'
import { useAutosave } from '~/table/text/useAutosave'
import { isPlainEnter, TextArea } from '~/ui/Field'
import { Stack } from '~/ui/Layout'

import type { Sheet } from '../entities'
import styles from './tropes.module.css'

export const startingPositions = (sheet: Sheet) => (sheet.sheetStyle === 'FULL' ? [0, 1, 2, 3, 4, 5] : [0])

/** The tropes that a character starts with, each saved as it is typed. */
export function TropeWriter({ sheet }: { sheet: Sheet }) {
  return (
    <Stack>
      {startingPositions(sheet).map((position) => (
        <TropeField key={position} sheet={sheet} position={position} />
      ))}
    </Stack>
  )
}

/** A trope wraps, so that all of it can be read, but is one line. */
function goOnAtEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (!isPlainEnter(event)) return
  event.preventDefault()
  const fields = [...document.querySelectorAll<HTMLElement>(`.${styles.written} textarea`)]
  fields[fields.indexOf(event.currentTarget) + 1]?.focus()
}

function TropeField({ sheet, position }: { sheet: Sheet; position: number }) {
  const { characterId } = sheet
  const stored = sheet.tropes.find((trope) => trope.position === position)?.text ?? ''
  const label = sheet.sheetStyle === 'FULL' ? t('Trope {number}', { number: position + 1 }) : t('Core trope')
  const save = { move: 'writeTrope', input: { characterId, position } } as const
  const [state, autosave] = useAutosave(`trope:${characterId}:${position}`, label, save, { text: stored })

  const prompts = [
    t('What do they do better than anyone?'),
    t('Where do they come from?'),
    t('What do they want?'),
    t('What gets them into trouble?'),
    t('Whom would they never let down?'),
    t('What would surprise a stranger?'),
  ]
  return (
    <>
      <TextArea
        rows={1}
        enterKeyHint="next"
        className={styles.written}
        label={label}
        placeholder={prompts[position]}
        value={state.text}
        error={state.error}
        // An empty trope loses its rank, so a field that is being retyped waits to be saved empty.
        onChange={(text) => autosave.type(text.replaceAll('\n', ' '), text.trim() ? undefined : LONGEST_WAIT_MS)}
        onKeyDown={goOnAtEnter}
        onFocus={() => autosave.setFocused(true)}
        onBlur={() => autosave.setFocused(false)}
      />
      {state.theirs !== undefined && (
        <BothVersions mine={state.text} theirs={state.theirs} joint=" / " onChoose={(text) => autosave.resolve(text)} />
      )}
    </>
  )
}

export function WritingAdvice() {
  return (
    <>
      <strong>{t('A trope is a short phrase in your own words.')}</strong>
      <ul className={styles.advice}>
        <li>{t('Be concrete. “Clever” wins no arguments, but “Forged ship’s papers for ten years” wins many.')}</li>
        <li>{t('Weigh each word, for you will argue from it. That forger knows ink, harbours and officials.')}</li>
        <li>{t('Write all six before you rank any. The questions are only there to start you off.')}</li>
      </ul>
    </>
  )
}
