import { t } from '~/i18n'

import type { Shelved } from './useShelf'

export function whereabouts({ campaignName }: Shelved) {
  return campaignName ? t('In {campaign}', { campaign: campaignName }) : t('At no table')
}
