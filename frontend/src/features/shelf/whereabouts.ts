import { t } from '~/i18n'

import type { Shelved } from './useShelf'

export function whereabouts({ campaignName }: Shelved) {
  return campaignName ? t('In {campaign}', { campaign: `\u2068${campaignName}\u2069` }) : t('At no table')
}
