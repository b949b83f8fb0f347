import { listOf, t } from '~/i18n'

import { usePlugins } from './game'
import { entitiesOf } from './live/hooks'
import type { LiveTable } from './live/store'

/** Names the players' characters who are present but unfinished, and so get nothing when a session starts. */
export function draftsInWords(table: LiveTable) {
  const ids = usePlugins.getState().game?.draftIds?.(table) ?? []
  const names = entitiesOf('Character', table)
    .filter(({ id, characterKind, presence }) => ids.includes(id) && characterKind === 'PC' && presence === 'PRESENT')
    .map(({ name }) => name)
  if (names.length === 0) return ''
  return t(
    '{names} {count, plural, one {is still a draft, and joins} other {are still drafts, and join}} play once finished.',
    {
      names: listOf(names),
      count: names.length,
    },
  )
}
