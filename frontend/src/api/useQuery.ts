import { useCallback, useEffect, useState } from 'react'

import { type Operation, type Refusal, request } from './http'
import { beforeRetrying } from './line'

/**
 * Fetches when the variables change, and again when `revision` does. What was fetched stays in view
 * during a refresh. Null variables fetch nothing.
 */
export function useQuery<Data, Variables>(
  query: Operation<Data, Variables>,
  variables: Variables | null,
  revision?: unknown,
) {
  const key = JSON.stringify(variables)
  const [result, setResult] = useState<{ key: string; data?: Data; error?: Refusal }>()
  const [reloads, setReloads] = useState(0)

  useEffect(() => {
    if (key === 'null') return
    let isWanted = true
    void request(query, JSON.parse(key) as Variables).then((answer) => {
      if (!isWanted) return
      if (!answer.ok && answer.error.code === 'UNREACHABLE') {
        void beforeRetrying(3000).then(() => isWanted && setReloads((count) => count + 1))
      }
      setResult((last) =>
        answer.ok
          ? { key, data: answer.data }
          : { key, data: last?.key === key ? last.data : undefined, error: answer.error },
      )
    })
    return () => {
      isWanted = false
    }
  }, [query, key, revision, reloads])

  const reload = useCallback(() => setReloads((count) => count + 1), [])
  const current = result?.key === key ? result : undefined
  return { data: current?.data, error: current?.error, reload }
}
