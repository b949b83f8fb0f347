import { useEffect, useSyncExternalStore } from 'react'

import { useSubmitOnLeaving } from '~/ui/Wizard'

import { useLiveTable, whereAmI } from '../live/store'
import type { MoveInput, MoveName } from '../moves/makeMove'
import { Autosave } from './Autosave'
import { fieldId, type Version } from './saves'

type SavingMove = { [Name in MoveName]: MoveInput<Name> extends { text: string } ? Name : never }[MoveName]

/** The move that saves a text, with its input but for the text and the guard against overwriting. */
export type SaveBy = {
  [Name in SavingMove]: { move: Name; input: Omit<MoveInput<Name>, 'text' | 'revision' | 'was'> }
}[SavingMove]

// Kept outside React, so that a field that is opened again knows of a save that the table has yet to show.
const autosaves = new Map<string, Autosave>()

/** `name` tells the field from this seat's others, and `label` names it in the list of unsent work. */
export function useAutosave(name: string, label: string, { move, input }: SaveBy, { text, revision }: Version) {
  const id = fieldId(
    useLiveTable((table) => table.seatId),
    name,
  )
  const field = { id, label, name: move, input: { ...whereAmI(), ...input } }
  if (!autosaves.has(id)) autosaves.set(id, new Autosave(field, { text, revision }))
  const autosave = autosaves.get(id) as Autosave
  autosave.field = field
  const state = useSyncExternalStore(autosave.subscribe, () => autosave.state)
  useEffect(() => autosave.receive({ text, revision }), [autosave, text, revision])
  useEffect(() => () => autosave.setFocused(false), [autosave])
  const leave = async () => ({ ok: ['saved', 'unsaved'].includes((await autosave.settled()).status) })
  useSubmitOnLeaving(state.status === 'saved' ? undefined : leave)
  return [state, autosave] as const
}
