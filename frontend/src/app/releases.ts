// A page can outlive the release that it came from, whose lazy code the server then no longer has.
import { when } from '~/api/line'
import { t } from '~/i18n'
import { toast } from '~/ui/toast'

const LOOK_EVERY_MS = 1000
const AT_MOST_EVERY_MS = 60_000
const RELOADED_AT = 'ndt:reloadedAt'

/** The entry's name holds a hash of all the code that it can load. */
const releaseOf = (page: Document) => page.querySelector('script[type=module][src]')?.getAttribute('src')

/** Undefined if the server does not answer. */
async function servedRelease() {
  try {
    const response = await fetch(location.pathname, { cache: 'no-store' })
    return response.ok ? releaseOf(new DOMParser().parseFromString(await response.text(), 'text/html')) : undefined
  } catch {
    return undefined
  }
}

/** Two servers of different releases, or code that never loads, must not keep a page reloading. */
function reloadOnce() {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < AT_MOST_EVERY_MS) return
    sessionStorage.setItem(RELOADED_AT, String(Date.now()))
  } catch {
    return
  }
  location.reload()
}

/** Drafts outlive a reload, but a caret does not, nor a secret that a dialog shows only once. */
function isBusy() {
  const field = document.activeElement
  const isTyping = (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement) && field.value !== ''
  return isTyping || !!document.querySelector('[role=dialog], [role=alertdialog]')
}

export function followReleases() {
  if (import.meta.env.DEV) return
  const own = releaseOf(document)
  let lacksCode = false
  let waiting: ReturnType<typeof setInterval> | undefined

  async function look() {
    const served = await servedRelease()
    if (!served) return
    if (lacksCode) return reloadOnce()
    if (served === own || waiting) return
    const action = { label: t('Reload'), onPress: () => location.reload() }
    toast(t('NDT has been updated. This page will reload when you pause.'), { action })
    waiting = setInterval(() => isBusy() || reloadOnce(), LOOK_EVERY_MS)
  }

  addEventListener('vite:preloadError', () => {
    lacksCode = true
    void look()
  })
  when('reconnected', () => void look())
  when('woke', () => void look())
}
