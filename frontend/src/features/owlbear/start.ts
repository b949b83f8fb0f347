// What both of the extension's pages do first. Owlbear greets a frame as soon as it loads, so the SDK is not lazy.
import OBR from '@owlbear-rodeo/sdk'

import { bearToken } from '~/api/bearer'
import { noticeWaking } from '~/api/line'
import { loadCatalogue } from '~/i18n'
import { chosenLanguage } from '~/ui/language'
import { storeUnder } from '~/ui/storage'

/** The SDK trusts the origin that the address names. Only in a frame has the browser checked who that is. */
export const isInOwlbear = OBR.isAvailable && window.parent !== window

/** Import the rest of the page after this: the table's modules read storage, and make the socket, as they load. */
export function start() {
  // Each room has its own seat, and its own unsent moves, which only that seat's token can send.
  storeUnder(`owlbear:${encodeURIComponent(OBR.room.id)}`)
  bearToken(null)
  noticeWaking()
  // Not loadLanguage, which sets a cookie.
  return loadCatalogue(chosenLanguage())
}

export const owlbearIsReady = () => new Promise<void>((resolve) => OBR.onReady(resolve))
