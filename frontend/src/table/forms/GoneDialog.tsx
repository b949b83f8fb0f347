import { useEffect } from 'react'

import { t } from '~/i18n'
import { Dialog } from '~/ui/Dialog'
import { Notice } from '~/ui/Notice'
import { Hint, Prose } from '~/ui/Text'

/** Stands in for a form whose subject went while the page was away. It shows what was typed, or closes if nothing was. */
export function GoneDialog({ typed = [], onClose }: { typed?: (string | undefined)[]; onClose: () => void }) {
  const texts = typed.filter((text) => text?.trim())
  const isEmpty = texts.length === 0
  useEffect(() => {
    if (isEmpty) onClose()
  }, [isEmpty, onClose])
  if (isEmpty) return null
  return (
    <Dialog size="sm" title={t('This was not sent')} onClose={onClose}>
      <Notice tone="warn">{t('What this is about is no longer at the table.')}</Notice>
      <Hint>{t('You had typed:')}</Hint>
      {texts.map((text, index) => (
        <Prose key={index}>{text}</Prose>
      ))}
    </Dialog>
  )
}
