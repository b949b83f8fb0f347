import { Plus } from 'lucide-react'
import { type FormEvent, useRef, useState } from 'react'

import { t } from '~/i18n'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { TextField } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { useSubmitOnLeaving } from '~/ui/Wizard'

import type { Aspect } from '../entities'
import styles from './Sheet.module.css'

/** Adds an Aspect on the form's own button. While one is being added, `add` only waits for it. */
function useWriter(aspect: { holderId: string; kind: Aspect['aspectKind']; text: string }, clear: () => void) {
  const { run, errorOf, isPending } = useMove('addAspect')
  const adding = useRef<Promise<{ ok: boolean }>>(undefined)
  function add() {
    adding.current ??= run(aspect).then((answer) => {
      adding.current = undefined
      if (answer.ok) clear()
      return answer
    })
    return adding.current
  }
  function submit(event: FormEvent) {
    event.preventDefault()
    void add()
  }
  return { submit, add, error: errorOf('text'), isPending }
}

export function AspectWriter({ holderId, kind }: { holderId: string; kind: 'PLAIN' | 'WEAKNESS' }) {
  const [text, setText, clear] = useDraft(`aspect:${holderId}:${kind}`, '')
  const { submit, add, error, isPending } = useWriter({ holderId, kind, text }, clear)
  useSubmitOnLeaving(text.trim() ? add : undefined)
  const words =
    kind === 'WEAKNESS'
      ? { label: t('A Weakness'), example: t('Cannot pass a closed door'), action: t('Add the Weakness') }
      : { label: t('An Aspect'), example: t('Last postman of a drowned moon'), action: t('Add the Aspect') }
  return (
    <form className={styles.writer} onSubmit={submit}>
      <TextField label={words.label} placeholder={words.example} value={text} onChange={setText} error={error} />
      <Button type="submit" icon={Plus} aria-label={words.action} isPending={isPending}>
        {t('Add')}
      </Button>
    </form>
  )
}

const BLANK = { because: '', whenever: '', can: '' }

export function SpecialtyWriter({ holderId }: { holderId: string }) {
  const [parts, setParts, clear] = useDraft(`specialty:${holderId}`, BLANK)
  const trimmed = { because: parts.because.trim(), whenever: parts.whenever.trim(), can: parts.can.trim() }
  const text = t('Because I am {because}, whenever {whenever}, I can {can}', trimmed)
  const isFilled = Object.values(trimmed).every(Boolean)
  const isBegun = Object.values(trimmed).some(Boolean)
  const { submit, add, error, isPending } = useWriter({ holderId, kind: 'SPECIALTY', text }, clear)
  const [wasLeftUnfilled, setLeftUnfilled] = useState(false)
  if (wasLeftUnfilled && (isFilled || !isBegun)) setLeftUnfilled(false)
  function stay() {
    setLeftUnfilled(true)
    return Promise.resolve({ ok: false })
  }
  useSubmitOnLeaving(isFilled ? add : isBegun ? stay : undefined)
  const part = (name: keyof typeof BLANK) => ({
    required: true,
    value: parts[name],
    error:
      wasLeftUnfilled && !trimmed[name] ? t('A Specialty needs all three parts.') : name === 'can' ? error : undefined,
    onChange: (text: string) => setParts({ ...parts, [name]: text }),
  })
  return (
    <Stack as="form" gap={2} onSubmit={submit}>
      <TextField
        enterKeyHint="next"
        label={t('Because I am…')}
        placeholder={t('a retired smuggler')}
        {...part('because')}
      />
      <TextField enterKeyHint="next" label={t('whenever…')} placeholder={t('I cross a border')} {...part('whenever')} />
      <TextField label={t('I can…')} placeholder={t('add 2 to Serpent')} {...part('can')} />
      <Row>
        <Button type="submit" icon={Plus} isPending={isPending}>
          {t('Add the Specialty')}
        </Button>
      </Row>
    </Stack>
  )
}
