import { type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from 'react'

import { t } from '~/i18n'
import { whereAmI } from '~/table/live/store'
import { sendMove } from '~/table/moves/makeMove'
import { DEBOUNCE_MS } from '~/table/text/Autosave'
import { BothVersions } from '~/table/text/BothVersions'
import { useDraft } from '~/table/text/useDraft'
import { isPlainEnter, TextArea } from '~/ui/Field'
import { Stack } from '~/ui/Layout'

import type { Sheet } from '../entities'
import styles from './tropes.module.css'

/** How long saved words stay in the field, by which time a frame has brought them back. */
const HANDOVER_MS = 1500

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
  const draftKey = `trope:${characterId}:${position}`
  const [typed, setTyped, forgetTyped] = useDraft<string | null>(draftKey, null)
  const [keptBase, keepBase, forgetBase] = useDraft<string | null>(`${draftKey}:was`, null)
  // What the next save replaces. Saves wait in line, so each must read it when its turn comes.
  const base = useRef(keptBase ?? stored)
  const [theirs, setTheirs] = useState<string>()
  const [isFocused, setFocused] = useState(false)
  const [sent, setSent] = useState<{ text: string; error?: string }>()
  const [where] = useState(whereAmI)
  const queue = useRef<Promise<unknown>>(Promise.resolve())
  const isSaved = sent?.text === typed && !sent.error

  function beginFrom(text: string) {
    base.current = text
    keepBase(text)
  }
  function forget() {
    forgetTyped()
    forgetBase()
  }
  function type(text: string) {
    setSent(undefined)
    setTyped(text)
  }
  function choose(text: string) {
    beginFrom(theirs ?? stored)
    setTheirs(undefined)
    type(text)
  }
  const write = (text: string) => sendMove('writeTrope', { characterId, position, text, was: base.current }, where)

  const save = useEffectEvent((text: string) => {
    queue.current = queue.current.then(async () => {
      const answer = await write(text)
      if (answer.ok) beginFrom(text)
      else if (answer.error.code === 'TEXT_CHANGED') return setTheirs(String(answer.error.params.text))
      setSent({ text, error: answer.ok ? undefined : answer.error.message })
    })
  })
  const handOver = useEffectEvent(forget)
  const leave = useEffectEvent(() => {
    if (typed === null) return
    if (isSaved) return forget()
    void queue.current.then(() => write(typed)).then((answer) => answer.ok && forget())
  })

  useEffect(() => {
    // An empty trope loses its rank, so a field that is being retyped is not saved empty.
    if (typed === null || theirs !== undefined || (isFocused && (isSaved || !typed.trim()))) return
    const timer = isSaved
      ? setTimeout(handOver, HANDOVER_MS)
      : setTimeout(() => save(typed), isFocused ? DEBOUNCE_MS : 0)
    return () => clearTimeout(timer)
  }, [typed, theirs, isFocused, isSaved])
  useEffect(() => () => leave(), [])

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
        label={sheet.sheetStyle === 'FULL' ? t('Trope {number}', { number: position + 1 }) : t('Core trope')}
        placeholder={prompts[position]}
        value={typed ?? stored}
        error={sent?.text === typed ? sent.error : undefined}
        onChange={(text) => {
          if (typed === null) beginFrom(stored)
          type(text.replaceAll('\n', ' '))
        }}
        onKeyDown={goOnAtEnter}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      {theirs !== undefined && <BothVersions mine={typed ?? stored} theirs={theirs} joint=" / " onChoose={choose} />}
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
