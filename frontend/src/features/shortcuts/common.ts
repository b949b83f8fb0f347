// The keys that every table has, and how any key is acted on.
import { t } from '~/i18n'
import type { Shortcut } from '~/table/game'
import { entitiesOf } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { openPanel, openSheet, showPane } from '~/table/navigation'
import { toast } from '~/ui/toast'

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)]

function openChat() {
  showPane('log')
  requestAnimationFrame(() => all('[data-pane=log] textarea')[0]?.focus())
}

function openMySheet() {
  const mine = entitiesOf('Character').filter((character) => character.seatId === whereAmI().asSeatId)
  const character = mine.find(({ presence, masterId }) => presence !== 'RETIRED' && !masterId)
  if (character) openSheet(character.id)
  else toast(t('You have no character here.'))
}

function attend() {
  const [button] = all('[data-mine] button')
  if (button) button.click()
  else toast(t('Nothing waits for you.'))
}

export const COMMON: Shortcut[] = [
  { key: '?', withControl: '/', title: () => t('This list'), run: () => openPanel('shortcuts') },
  { key: '/', withControl: 'k', title: () => t('Search'), run: () => openPanel('search') },
  { key: 'c', title: () => t('Chat. Escape leaves the field.'), run: openChat },
  { key: 'w', title: () => t('Go to what waits for you'), run: attend },
  { key: 'm', title: () => t('Your sheet'), run: openMySheet },
  { key: 'n', title: () => t('Handouts and notes'), run: () => openPanel('notes') },
]

/** A key presses the stage's own button, so it can do nothing that the button would not. */
export function perform({ title, run, moves = [] }: Shortcut) {
  if (run) return run()
  const offered = moves.map((move) => all(`[data-pane=stage] [data-move=${move}]`))
  const legal = offered.map((buttons) => buttons.filter((button) => button.ariaDisabled !== 'true'))
  const buttons = [...legal, ...offered].find((found) => found.length > 0) ?? []
  const subjectOf = (element: Element | null) => element?.closest('[data-entity]')
  const subjects = new Set(buttons.map(subjectOf))
  const chosen =
    subjects.size > 1 ? buttons.find((button) => subjectOf(button) === subjectOf(document.activeElement)) : buttons[0]
  if (buttons.length === 0) return toast(t('“{move}” is not yours to do just now.', { move: title() }))
  showPane('stage')
  if (chosen) return chosen.click()
  requestAnimationFrame(() => buttons[0]?.focus())
  toast(t('There is more than one. Tab to the one that you mean, and press the key again.'))
}
