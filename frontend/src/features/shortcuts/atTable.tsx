import { Keyboard } from 'lucide-react'
import { lazy, useLayoutEffect } from 'react'

import { t } from '~/i18n'
import { type Extension, usePlugins } from '~/table/game'

import { COMMON, perform } from './common'
import { keyOf, keyReader, useSingleKeys } from './keys'

const FIELDS = 'textarea, select, input:not([type=radio], [type=checkbox]), [contenteditable]'
const LAYERS = '[role=dialog], [role=alertdialog], [role=menu]'

function Keys() {
  useLayoutEffect(() => {
    const read = keyReader()
    function onKeyDown(event: KeyboardEvent) {
      // A browser's autofill sends an event with no key.
      if (!event.key || event.defaultPrevented || event.repeat || event.isComposing) return
      if (document.querySelector(LAYERS)) return
      const field = event.target instanceof Element ? event.target.closest(FIELDS) : null
      if (event.key === 'Escape') field?.closest('[data-pane=log]')?.querySelector<HTMLElement>('[role=log]')?.focus()
      const shortcuts = [...COMMON, ...usePlugins.getState().extensions.flatMap((each) => each.shortcuts ?? [])]
      const found = event.altKey
        ? undefined
        : event.ctrlKey || event.metaKey
          ? shortcuts.find(({ withControl }) => withControl === keyOf(event))
          : !field && useSingleKeys.getState() && read(event, shortcuts)
      if (!found) return
      event.preventDefault()
      perform(found)
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])
  return null
}

export default {
  Overlay: Keys,
  panels: [
    {
      id: 'shortcuts',
      menu: { title: () => t('Keys, dice and sound'), icon: Keyboard, group: 'setUp' },
      Component: lazy(() => import('./ShortcutsDialog')),
    },
  ],
} satisfies Extension
