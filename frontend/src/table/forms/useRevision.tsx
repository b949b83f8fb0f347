import { useState } from 'react'

import type { Answer } from '~/api/http'
import { t } from '~/i18n'
import { Notice } from '~/ui/Notice'
import { Prose } from '~/ui/Text'

/** The revision that an edit began from. If the text was changed elsewhere, that is shown before it is replaced. */
export function useRevision(first: number | undefined) {
  const [known, setKnown] = useState<{ revision: number; theirs?: string }>({ revision: first ?? 0 })
  function heed<Data>(answer: Answer<Data>) {
    if (!answer.ok && answer.error.code === 'TEXT_CHANGED') {
      const { name, text, revision } = answer.error.params
      setKnown({ revision: Number(revision), theirs: [name, text].filter(Boolean).join('\n') })
    }
    return answer
  }
  const conflict = known.theirs !== undefined && (
    <Notice tone="danger">
      <p>{t('This was changed somewhere else. Save again to replace that version, which reads:')}</p>
      <Prose>{known.theirs}</Prose>
    </Notice>
  )
  return { revision: known.revision, heed, conflict }
}
