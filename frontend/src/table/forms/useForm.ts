import { useRef, useState } from 'react'

import { useIsGm } from '../live/hooks'
import { useDraft } from '../text/useDraft'

/** The value as it was when the form opened. */
export const useAsOpened = <Value>(value: Value) => useState(() => value)[0]

/** For a form whose fields depend on the role. They stay in place if the role is handed on. */
export const useOpenedAsGm = () => useAsOpened(useIsGm())

/**
 * A form's values, which outlive a reload. The defaults are read once, so none shifts while the form is open. Only what
 * the person changed is stored, so the next opening has fresh defaults. `beganAt` is the `revision` at which they began
 * to type.
 */
export function useForm<Values extends object>(key: string, defaults: Values, revision?: number) {
  const [opened, setOpened] = useState({ key, defaults })
  if (opened.key !== key) setOpened({ key, defaults })
  const [draft, setDraft, clear] = useDraft<Partial<Values> & { beganAt?: number }>(key, {})
  const { beganAt = revision, ...changes } = draft
  // An upload may finish long after the render that began it, and must not undo what was chosen since.
  const latest = useRef(changes)
  latest.current = changes
  const values: Values = { ...opened.defaults, ...changes }
  const set = (more: Partial<Values>) => setDraft({ ...latest.current, ...more, beganAt } as typeof draft)
  const field = <Name extends keyof Values>(name: Name) => ({
    value: values[name] as Values[Name],
    onChange: (value: Values[Name]) => set({ [name]: value } as object),
  })
  return { values, set, field, clear, beganAt }
}
