import { useId } from 'react'

import { t } from '~/i18n'

import type { Ink } from './entities'
import styles from './inks.module.css'

export function inkNames(): Record<Ink, string> {
  return { DARK: t('Ink'), LIGHT: t('Paper'), RED: t('Red'), GOLD: t('Gold'), TEAL: t('Teal'), PLUM: t('Plum') }
}

export function InkChoice({ value, onChange }: { value: Ink; onChange: (ink: Ink) => void }) {
  const group = useId()
  return (
    <fieldset className={styles.inks} aria-label={t('Colour')}>
      {Object.entries(inkNames()).map(([ink, name]) => (
        <input
          key={ink}
          type="radio"
          name={group}
          className={`${styles.swatch} ${styles.inked}`}
          data-ink={ink}
          aria-label={name}
          title={name}
          checked={ink === value}
          onChange={() => onChange(ink as Ink)}
        />
      ))}
    </fieldset>
  )
}
