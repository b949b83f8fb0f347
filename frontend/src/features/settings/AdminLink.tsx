import { LibraryBig } from 'lucide-react'

import { serverUrl } from '~/api/http'
import { t } from '~/i18n'
import { useIsGm, useTable } from '~/table/live/hooks'
import { ButtonLink } from '~/ui/Button'
import { useIsNarrow } from '~/ui/media'

const WORDED = { variant: 'secondary', size: 'sm' } as const

/** It opens in a tab of its own, so that the GM stays at the table. */
export function AdminLink() {
  const href = serverUrl(`admin/games/campaign/${useTable().id}/change/`)
  const isNarrow = useIsNarrow()
  if (!useIsGm()) return null
  return (
    <ButtonLink href={href} target="_blank" icon={LibraryBig} label={t('Admin site')} {...(!isNarrow && WORDED)}>
      {!isNarrow && t('Admin')}
    </ButtonLink>
  )
}
