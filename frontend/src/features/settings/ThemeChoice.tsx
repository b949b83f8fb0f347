import { Monitor, Moon, Sun } from 'lucide-react'

import { t } from '~/i18n'
import { Choices } from '~/ui/Choices'
import { setTheme, useTheme } from '~/ui/theme'

export function ThemeChoice() {
  return (
    <Choices
      label={t('Theme')}
      value={useTheme()}
      onChange={setTheme}
      options={[
        { value: 'system', label: t('Automatic'), icon: Monitor },
        { value: 'light', label: t('Light'), icon: Sun },
        { value: 'dark', label: t('Dark'), icon: Moon },
      ]}
    />
  )
}
