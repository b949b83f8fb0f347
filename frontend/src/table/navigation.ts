// Where the person is looking. The open panel outlives a reload of this tab.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

import { tabStorage } from '~/ui/tabStorage'

export type Pane = 'stage' | 'party' | 'gm' | 'log'

interface Navigation {
  seatId?: string
  /** The one pane that a phone shows. */
  pane: Pane
  /** The pane at the left of a laptop. */
  side: 'party' | 'gm'
  /** The ids of the binder's pages that Back goes through. The last is open. */
  binderPages?: string[]
  /** The kind of thing that the binder lists. */
  binderList?: string
  panel?: { id: string; subjectId?: string }
}

export const useNavigation = create<Navigation>()(
  persist((): Navigation => ({ pane: 'stage', side: 'party' }), {
    name: 'ndt:navigation',
    storage: tabStorage(),
  }),
)

export function arriveAt(seatId: string) {
  if (useNavigation.getState().seatId !== seatId) useNavigation.setState({ seatId, pane: 'stage', side: 'party' }, true)
}

export function openOnArrival(seatId: string, panelId: string) {
  arriveAt(seatId)
  openPanel(panelId)
}

export function showPane(pane: Pane) {
  useNavigation.setState(pane === 'party' || pane === 'gm' ? { pane, side: pane } : { pane })
}

export const openPanel = (id: string, subjectId?: string) => void useNavigation.setState({ panel: { id, subjectId } })
export const closePanel = () => void useNavigation.setState({ panel: undefined })
export const openSheet = (characterId: string) => openPanel('sheet', characterId)

const BINDER_PAGES_KEPT = 20

export const useBinderPage = () => useNavigation(({ binderPages }) => binderPages?.at(-1))

/** Opens the page of a scene, an NPC, an object, a map or a note, whether or not the binder is in sight. */
export function turnBinderTo(id: string) {
  useNavigation.setState(({ binderPages = [] }) => ({
    binderPages: [...binderPages.filter((other) => other !== id), id].slice(-BINDER_PAGES_KEPT),
  }))
}

export function turnBinderBack() {
  useNavigation.setState(({ binderPages = [] }) => ({ binderPages: binderPages.slice(0, -1) }))
}

export const showBinderLists = () => void useNavigation.setState({ binderPages: [] })

/** For the GM. It closes any panel, and brings the binder into sight. */
export function openInBinder(id: string) {
  turnBinderTo(id)
  useNavigation.setState({ pane: 'gm', side: 'gm', panel: undefined })
}

/** Whether the element with `data-entity={id}` is in a pane that is shown. */
export const isInSight = (id: string) =>
  !!document.querySelector(`[data-entity="${CSS.escape(id)}"]`)?.getClientRects().length

/** Closes any panel and shows the stage, at the element with `data-entity={id}` if there is one. */
export function showOnStage(id?: string) {
  useNavigation.setState({ pane: 'stage', panel: undefined })
  if (!id) return
  requestAnimationFrame(() => {
    const element = document.querySelector<HTMLElement>(`main [data-entity="${CSS.escape(id)}"]`)
    if (!element) return
    if (!element.hasAttribute('tabindex')) element.tabIndex = -1
    element.focus({ preventScroll: true })
    element.scrollIntoView({ block: 'nearest' })
    // If it was in view already, the press would seem to do nothing.
    element.dataset.shown = ''
    element.addEventListener('blur', () => delete element.dataset.shown, { once: true })
  })
}
