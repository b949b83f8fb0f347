import { Plus } from 'lucide-react'
import type { FormEvent } from 'react'

import { t } from '~/i18n'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { TextField } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { useSubmitOnLeaving } from '~/ui/Wizard'

import type { Aspect } from '../entities'
import styles from './Sheet.module.css'

/** Adds an Aspect on the form's own button, or on leaving a step of creation with the form filled in. */
function useWriter(
  aspect: { holderId: string; kind: Aspect['aspectKind']; text: string },
  isFilled: boolean,
  clear: () => void,
) {
  const { run, errorOf, isPending } = useMove('addAspect')
  async function add() {
    const answer = await run(aspect)
    if (answer.ok) clear()
    return answer
  }
  useSubmitOnLeaving(isFilled && !isPending ? add : undefined)
  function submit(event: FormEvent) {
    event.preventDefault()
    void add()
  }
  return { submit, error: errorOf('text'), isPending }
}

export function AspectWriter({ holderId, kind }: { holderId: string; kind: 'PLAIN' | 'WEAKNESS' }) {
  const [text, setText, clear] = useDraft(`aspect:${holderId}:${kind}`, '')
  const { submit, error, isPending } = useWriter({ holderId, kind, text }, !!text.trim(), clear)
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
  const { submit, error, isPending } = useWriter({ holderId, kind: 'SPECIALTY', text }, isFilled, clear)
  const part = (name: keyof typeof BLANK) => ({
    required: true,
    value: parts[name],
    onChange: (text: string) => setParts({ ...parts, [name]: text }),
  })
  return (
    <Stack as="form" gap={2} onSubmit={submit}>
      <TextField label={t('Because I am…')} placeholder={t('a retired smuggler')} {...part('because')} />
      <TextField label={t('whenever…')} placeholder={t('I cross a border')} {...part('whenever')} />
      <TextField label={t('I can…')} placeholder={t('add 2 to Serpent')} error={error} {...part('can')} />
      <Row>
        <Button type="submit" icon={Plus} isPending={isPending}>
          {t('Add the Specialty')}
        </Button>
      </Row>
    </Stack>
  )
}
