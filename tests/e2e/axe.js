// Runs in the page, beside axe-core. See axe.py.
const OVERLAYS = '[role=dialog], [role=alertdialog], [role=menu]'
const ALL_RULES = { rules: { 'target-size': { enabled: true } } }
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] }

const overlay = () => [...document.querySelectorAll(OVERLAYS)].at(-1)
const isLoading = () =>
  document.readyState !== 'complete' || !!document.querySelector('[role=status][aria-label=Loading]')

function title() {
  const top = overlay()
  if (!top) return `page: ${document.title}`
  const label = document.getElementById(top.getAttribute('aria-labelledby'))
  return `${top.role}: ${top.ariaLabel ?? label?.ariaLabel ?? label?.textContent}`
}

/** The kinds of element in view. Two screens that hold the same kinds differ only in their words. */
function kinds() {
  if (isLoading()) return []
  const shown = [...(overlay() ?? document.body).querySelectorAll('*:not(svg *)')].filter((it) => it.checkVisibility())
  const states = (it) => it.getAttributeNames().filter((name) => /^data-(selected|invalid|verdict)$/.test(name))
  const kind = (it) => [innerWidth < 700, it.tagName, it.role, it.type, it.getAttribute('class'), ...states(it)].join()
  return [
    ...new Set(shown.map(kind)),
    overlay()?.role.endsWith('dialog') ? title() : location.pathname.replace(/[\da-f-]{8,}|\d+/g, ''),
  ]
}

/** What an element scrolls with. */
function sheetOf(element) {
  for (let it = element.parentElement; it; it = it.parentElement) {
    const { overflowY, position } = getComputedStyle(it)
    if (position === 'sticky' || /auto|scroll/.test(overflowY)) return it
  }
}

/** axe takes a target that is half scrolled under a bar to be crowded by the bar's buttons. */
function isOnlyScrolledAway({ element, any }) {
  const neighbours = any.flatMap(({ relatedNodes }) => relatedNodes.map((node) => node.element))
  return neighbours.length > 0 && neighbours.every((neighbour) => sheetOf(neighbour) !== sheetOf(element))
}

async function scanIn(theme, rules, part) {
  document.documentElement.dataset.theme = theme
  // Half-way through a fade, a colour is nobody's.
  for (const each of document.getAnimations()) if (each.effect.getTiming().iterations < Infinity) each.finish()
  const options = { ...rules, resultTypes: ['violations'], elementRef: true, iframes: false, preload: false }
  const { violations } = await axe.run(part, options)
  const describe = (id, node) =>
    `${theme}: ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`.replace(/\s+/g, ' ')
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter((node) => id !== 'target-size' || !isOnlyScrolledAway(node)).map((node) => describe(id, node)),
  )
}

/** A theme changes only colours, so one of the two needs only their rules. */
async function scanInBoth(part) {
  return [...(await scanIn('dark', COLOUR_RULES, part)), ...(await scanIn('light', ALL_RULES, part))]
}

async function scan() {
  await document.fonts.ready
  const root = document.documentElement
  const theme = root.dataset.theme
  // A notice covers whatever is under it for a few seconds, so it and the page are each scanned alone.
  const notices = document.querySelector('[data-react-aria-top-layer][aria-live]')
  const found = notices?.childElementCount ? await scanInBoth(notices) : []
  notices?.style.setProperty('display', 'none')
  let changed = isLoading()
  const observer = new MutationObserver(() => (changed = true))
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
  found.push(...(await scanInBoth(overlay() ?? document)))
  observer.disconnect()
  notices?.style.removeProperty('display')
  if (theme) root.dataset.theme = theme
  else delete root.dataset.theme
  return { found, changed }
}

window.inspection = { title, kinds, scan }
