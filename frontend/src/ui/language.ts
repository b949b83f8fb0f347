// The language that a person chose on this device, if they chose one.
import { loadCatalogue } from '~/i18n'

import { recall, remember } from './storage'

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60

export const chosenLanguage = () => recall<string>('language')

/** The admin site and downloads are asked for by the browser itself, so only a cookie can carry the choice. */
function tellServer(language: string | undefined) {
  const path = new URL('.', location.href).pathname
  document.cookie = `ndt_language=${language ?? ''}; path=${path}; max-age=${language ? A_YEAR_IN_SECONDS : 0}; samesite=lax`
}

/** Loads the chosen language, or else the browser's. Call it before the first render. */
export function loadLanguage() {
  const chosen = chosenLanguage()
  tellServer(chosen)
  return loadCatalogue(chosen)
}

/** The page starts again, since all that the server has sent is in the old language. */
export function chooseLanguage(language: string | undefined) {
  remember('language', language)
  location.reload()
}
