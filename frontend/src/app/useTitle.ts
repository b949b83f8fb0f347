import { useEffect } from 'react'
import { create } from 'zustand'

/** How many moves wait for you, where the page's own title does not say. */
export const useTitleCount = create<number>(() => 0)
/** Whether there is something that you have not read. */
export const useTitleDot = create<boolean>(() => false)

export function useTitle(title?: string) {
  const count = useTitleCount()
  const hasDot = useTitleDot()
  useEffect(() => {
    document.title = [hasDot && '•', count && `(${count})`, title && `${title} ·`, 'NDT'].filter(Boolean).join(' ')
  }, [title, count, hasDot])
}
