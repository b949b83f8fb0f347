import { useRef, useState } from 'react'

import { toast } from '~/ui/toast'

import type { Answer, Refusal } from './http'

export function showRefusal({ code, message }: Refusal) {
  if (code !== 'DECLINED') toast(message, { tone: 'danger' })
}

/** The answer when the person thought better of it. There is nothing to tell them. */
export const DECLINED = { ok: false, error: { code: 'DECLINED', message: '', field: null, params: {} } } as const

/**
 * Runs a request for a form, one at a time. A refusal is always shown: under its field if the form
 * asks for that with `errorOf`, and otherwise as a toast.
 */
export function useAction<Args extends unknown[], Data>(send: (...args: Args) => Promise<Answer<Data>>) {
  const [isPending, setPending] = useState(false)
  const [error, setError] = useState<Refusal>()
  const isRunning = useRef(false)
  const shownFields = new Set<string | null>()

  async function run(...args: Args): Promise<Answer<Data>> {
    if (isRunning.current) return DECLINED
    isRunning.current = true
    setPending(true)
    const answer = await send(...args)
    isRunning.current = false
    setPending(false)
    setError(answer.ok ? undefined : answer.error)
    if (!answer.ok && !shownFields.has(answer.error.field)) showRefusal(answer.error)
    return answer
  }

  function errorOf(field: string) {
    shownFields.add(field)
    return error?.field === field ? error.message : undefined
  }

  return { run, isPending, errorOf }
}
