import { useDraft } from '~/table/text/useDraft'

/**
 * A form's values, which outlive a reload. Only what the person changed is kept, so the rest stays fresh.
 * `beganAt` is the `revision` at which they began to type.
 */
export function useForm<Values extends object>(key: string, initial: Values, revision?: number) {
  const [draft, setDraft, clear] = useDraft<Partial<Values> & { beganAt?: number }>(key, {})
  const { beganAt = revision, ...changes } = draft
  const setChanges = (changed: object) => setDraft({ ...(changed as Partial<Values>), beganAt })
  const values: Values = { ...initial, ...changes }
  const set = (more: Partial<Values>) => setChanges({ ...changes, ...more })
  const field = <Name extends keyof Values>(name: Name) => ({
    value: values[name] as Values[Name],
    onChange: (value: Values[Name]) => setChanges({ ...changes, [name]: value }),
  })
  return { values, set, field, clear, beganAt }
}
