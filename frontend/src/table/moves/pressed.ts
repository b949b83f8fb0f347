const LONGEST = 80

/** The name of the control that has just been used, by which a person knows the move that it made. */
export function pressedLabel() {
  const focused = globalThis.document?.activeElement
  const control = focused?.closest('button, [role=menuitem]')
  const title = focused?.closest('[role=dialog], [role=alertdialog]')?.querySelector('h1, h2')?.textContent
  const name = control?.getAttribute('aria-label') ?? control?.textContent
  const parts = new Set([title, name].map((part) => part?.trim().slice(0, LONGEST)).filter(Boolean))
  return [...parts].join(' · ') || undefined
}
