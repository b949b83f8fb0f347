import { Copy } from 'lucide-react'
import { useRef } from 'react'

import { t } from '~/i18n'

import { Button } from './Button'
import { Field } from './Field'
import { Row } from './Layout'
import { toast } from './toast'

async function copyFrom(input: HTMLInputElement) {
  input.select()
  try {
    await navigator.clipboard.writeText(input.value)
    return true
  } catch {
    // Plain HTTP has no Clipboard API.
    return document.execCommand('copy')
  }
}

/** A link or a token, with a button that copies it. */
export function CopyField({ label, value, description }: { label: string; value: string; description?: string }) {
  const input = useRef<HTMLInputElement>(null)
  async function copy() {
    if (input.current && (await copyFrom(input.current))) toast(t('Copied.'), { tone: 'good' })
    else toast(t('This browser would not copy it. It is selected, for you to copy.'))
  }
  return (
    <Field label={label} description={description}>
      {(control) => (
        <Row nowrap>
          <input {...control} ref={input} readOnly value={value} onFocus={(event) => event.target.select()} />
          <Button icon={Copy} onPress={copy} style={{ flex: 'none' }}>
            {t('Copy')}
          </Button>
        </Row>
      )}
    </Field>
  )
}
