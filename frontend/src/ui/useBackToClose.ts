// The browser's Back closes the topmost open layer, such as a dialog, instead of leaving the page.
//
// Each open layer has a history entry with the page's own address. A layer that is closed in another way leaves its
// entry behind, because `history.back()` is asynchronous and could cancel a navigation that follows it. The next layer
// reuses that entry, and Back skips it.
import { useEffect, useEffectEvent } from 'react'

/** How to close each open layer, the topmost last. */
const layers: (() => void)[] = []

const currentEntry = () => ({
  href: location.href,
  depth: (history.state as { layers?: number } | null)?.layers ?? 0,
})

/** Undefined on a page that leaves Back alone, such as one that is embedded in another. */
let lastEntry: ReturnType<typeof currentEntry> | undefined

function addMissingEntries() {
  if (!lastEntry) return
  for (let { depth } = currentEntry(); depth < layers.length; depth++) history.pushState({ layers: depth + 1 }, '')
  lastEntry = currentEntry()
}

function onPopState() {
  const left = lastEntry
  lastEntry = currentEntry()
  if (lastEntry.href !== left?.href || lastEntry.depth >= left.depth) return
  const close = layers.at(-1)
  if (!close) return history.go(-lastEntry.depth - 1)
  close()
  // Closing one layer may open another, which needs an entry.
  setTimeout(addMissingEntries)
}

/** Lets Back close layers, until the function that it returns is called. */
export function watchBack() {
  lastEntry = currentEntry()
  addMissingEntries()
  addEventListener('popstate', onPopState)
  return () => {
    lastEntry = undefined
    removeEventListener('popstate', onPopState)
  }
}

export function useBackToClose(onClose: () => void, isOpen = true) {
  const close = useEffectEvent(onClose)
  useEffect(() => {
    if (!isOpen) return
    const layer = () => close()
    layers.push(layer)
    addMissingEntries()
    return () => void layers.splice(layers.indexOf(layer), 1)
  }, [isOpen])
}
