import { useEffect } from 'react'
import { create } from 'zustand'

import { SheetTextsDocument } from '~/api/generated/table/text/sheet'
import { request } from '~/api/http'
import { showRefusal } from '~/api/useAction'
import { Stack } from '~/ui/Layout'
import { Eyebrow, Prose } from '~/ui/Text'

import { useEntity } from '../live/hooks'
import { useLiveTable, whereAmI } from '../live/store'
import { makeMove, offers } from '../moves/makeMove'
import { AutosavedText, type TextLook } from './AutosavedText'
import { EarlierText } from './EarlierText'
import type { Version } from './saves'

type Texts = Record<string, Required<Version> | undefined>

// By seat and character. All the fields of a sheet share one request.
const useSheets = create<Record<string, Texts>>(() => ({}))
const asked = new Map<string, string>()

async function fetchSheet(key: string, characterId: string, revision: string) {
  if (asked.get(key) === revision) return
  asked.set(key, revision)
  const answer = await request(SheetTextsDocument, { ...whereAmI(), characterId })
  if (asked.get(key) !== revision) return
  if (!answer.ok) {
    asked.delete(key)
    return showRefusal(answer.error)
  }
  const texts = answer.data.campaign?.sheetTexts ?? []
  useSheets.setState({ [key]: Object.fromEntries(texts.map(({ field, ...version }) => [field, version])) })
}

/** A sheet's free text by field, kept fresh. Undefined while it loads, or if this seat may not read it. */
export function useSheetTexts(characterId: string): Texts | undefined {
  const key = `${useLiveTable((table) => table.seatId)}:${characterId}`
  const snapshots = useLiveTable((table) => table.snapshots)
  const textRevision = useEntity('Character', characterId)?.textRevision
  useEffect(() => {
    if (textRevision != null) void fetchSheet(key, characterId, `${snapshots}:${textRevision}`)
  }, [key, characterId, snapshots, textRevision])
  return useSheets((sheets) => (textRevision == null ? undefined : sheets[key]))
}

/** One field of a sheet: saved as its owner types, and plain prose for anyone else. */
export function SheetText({ characterId, field, ...look }: TextLook & { characterId: string; field: string }) {
  const character = useEntity('Character', characterId)
  const version = useSheetTexts(characterId)?.[field]
  if (!version) return null
  if (offers(character, 'writeSheetText')) {
    const save = { move: 'writeSheetText', input: { characterId, field } } as const
    const goBack = (text: string) =>
      makeMove('writeSheetText', { characterId, field, text, revision: version.revision, keepReplaced: true })
    const earlier = version.revision > 1 && (
      <EarlierText isSmall characterId={characterId} field={field} onPick={goBack} />
    )
    return (
      <AutosavedText
        id={`${characterId}:${field}`}
        owner={character?.name}
        {...look}
        {...version}
        save={save}
        action={earlier}
      />
    )
  }
  if (!version.text) return null
  return (
    <Stack gap={1}>
      {!look.hideLabel && <Eyebrow>{look.label}</Eyebrow>}
      <Prose>{version.text}</Prose>
    </Stack>
  )
}
