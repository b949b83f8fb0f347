import { t } from '~/i18n'
import { Switch } from '~/ui/Switch'

import { setSoundOn, useSoundOn } from './sounds'

export function SoundSwitch() {
  return (
    <Switch
      label={t('Sound')}
      description={t('For dice, cards, chat and your move, on this device.')}
      value={useSoundOn()}
      onChange={setSoundOn}
    />
  )
}
