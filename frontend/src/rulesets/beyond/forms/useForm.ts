import { useDraft } from '~/table/text/useDraft'

/** A form's values, which outlive a reload. Only what the person changed is kept, so the rest stays fresh. */
export function useForm<Values extends object>(key: string, initial: Values) {
  const [changes, setChanges, clear] = useDraft<Partial<Values>>(key, {})
  const values = { ...initial, ...changes }
  const set = (more: Partial<Values>) => setChanges({ ...changes, ...more })
  const field = <Name extends keyof Values>(name: Name) => ({
    value: values[name] as Values[Name],
    onChange: (value: Values[Name]) => setChanges({ ...changes, [name]: value }),
  })
  return { values, set, field, clear }
}
