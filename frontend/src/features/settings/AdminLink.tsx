import { LibraryBig } from 'lucide-react'

import { serverUrl } from '~/api/http'
import { t } from '~/i18n'
import { useIsGm, useMySeat, useTable } from '~/table/live/hooks'
import { ButtonLink } from '~/ui/Button'
import { useIsNarrow } from '~/ui/media'
import { MenuItem } from '~/ui/Menu'

const WORDED = { variant: 'secondary', size: 'sm' } as const

/** It opens in a tab of its own, so that the GM stays at the table. */
function useAdminLink() {
  const { id } = useTable()
  const isGm = useIsGm()
  const isNarrow = useIsNarrow()
  // With several seats, a phone's bar spends its room on the name of this one.
  const isCrowded = useMySeat().sharedWithSeatIds.length > 0 && isNarrow
  const link = { href: serverUrl(`admin/games/campaign/${id}/change/`), target: '_blank' as const, icon: LibraryBig }
  return { link, isNarrow, place: isGm && (isCrowded ? 'menu' : 'bar') }
}

export function AdminLink() {
  const { link, isNarrow, place } = useAdminLink()
  if (place !== 'bar') return null
  return (
    <ButtonLink {...link} label={t('Admin site')} {...(!isNarrow && WORDED)}>
      {!isNarrow && t('Admin')}
    </ButtonLink>
  )
}

export function AdminMenuItem() {
  const { link, place } = useAdminLink()
  return place === 'menu' && <MenuItem {...link}>{t('Admin site')}</MenuItem>
}
