// A choice whose option leaves the table is never replaced by another. The form says so instead.
import { useState } from 'react'

import { listOf, t } from '~/i18n'

interface Option {
  id: string
  name: string
}

/** The name of every option that this form has listed. */
function useNames(options: readonly Option[]) {
  const [names, setNames] = useState<ReadonlyMap<string, string>>(new Map())
  if (options.some(({ id, name }) => names.get(id) !== name)) {
    setNames(new Map([...names, ...options.map(({ id, name }) => [id, name] as const)]))
  }
  return names
}

/** One of `options`, or none for an empty id. Give `lost` to the form as its `obstacle`, so that it waits for another. */
export function useChoice<Chosen extends Option>(id: string | null | undefined, options: readonly Chosen[]) {
  const name = useNames(options).get(id ?? '')
  const chosen = options.find((option) => option.id === id)
  if (chosen || !id) return { chosen, lost: undefined }
  const lost = name
    ? t('{name} can no longer be chosen. Choose again.', { name })
    : t('What you had chosen is no longer there. Choose again.')
  return { chosen, lost }
}

/** Those of `ids` that are still among `options`. Give `dropped` to the form as its `remark`. */
export function useChoices<Chosen extends Option>(ids: readonly string[], options: readonly Chosen[]) {
  const names = useNames(options)
  const chosen = options.filter(({ id }) => ids.includes(id))
  const chosenIds = ids.filter((id) => chosen.some((option) => option.id === id))
  const gone = ids.flatMap((id) => (chosenIds.includes(id) ? [] : (names.get(id) ?? [])))
  const dropped = gone.length
    ? t('Left out, because they can no longer be chosen: {names}.', { names: listOf(gone) })
    : undefined
  return { chosen, chosenIds, dropped }
}
