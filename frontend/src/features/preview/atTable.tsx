import { ScanEye } from 'lucide-react'
import { lazy } from 'react'

import { tableHref } from '~/app/routes'
import { rich, t } from '~/i18n'
import type { Extension } from '~/table/game'
import { Banner } from '~/table/layout/Banner'
import { useIsPreview, useMySeat, useTable } from '~/table/live/hooks'
import { ButtonLink } from '~/ui/Button'

function PreviewBanner() {
  const [{ id }, { name }] = [useTable(), useMySeat()]
  if (!useIsPreview()) return null
  const back = (
    <ButtonLink href={tableHref(id)} size="sm" variant="primary">
      {t('Back to the GM')}
    </ButtonLink>
  )
  return (
    <Banner label={t('Preview')} tone="secret" icon={ScanEye} actions={back}>
      {rich('<b>As <bdi>{name}</bdi> sees it.</b> Their own secrets, such as whispers, are left out.', { name })}
    </Banner>
  )
}

export default {
  inPreview: true,
  Banner: PreviewBanner,
  panels: [
    {
      id: 'preview',
      menu: { title: () => t('View as a player'), icon: ScanEye, group: 'people', gmOnly: true },
      Component: lazy(() => import('./PreviewDialog')),
    },
  ],
} satisfies Extension
