import { t } from '~/i18n'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Prose } from '~/ui/Text'

import type { Aspect } from '../entities'

interface AspectDialogProps {
  aspect: Aspect
  onClose: () => void
}

export function RewordDialog({ aspect, onClose }: AspectDialogProps) {
  const { text, was, clear, field, conflict } = useRewrite(`reword:${aspect.id}`, aspect.text, ' / ')
  const { run, errorOf, isPending } = useMove('rewordAspect')
  async function submit() {
    if (!(await run({ aspectId: aspect.id, text, was })).ok) return
    clear()
    onClose()
  }
  return (
    <Dialog
      title={t('Reword an Aspect')}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="primary" isPending={isPending}>
          {t('Reword')}
        </Button>
      }
    >
      <TextField autoFocus label={t('New words')} {...field} error={errorOf('text')} />
      {conflict}
    </Dialog>
  )
}

export function RetireDialog({ aspect, onClose }: AspectDialogProps) {
  const [reason, setReason, clear] = useDraft(`retire:${aspect.id}`, '')
  const { run, errorOf, isPending } = useMove('retireAspect')
  async function submit() {
    if (!(await run({ aspectId: aspect.id, reason: reason.trim() || null })).ok) return
    clear()
    onClose()
  }
  return (
    <Dialog
      title={t('Retire an Aspect')}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="danger" isPending={isPending}>
          {t('Retire')}
        </Button>
      }
    >
      <Prose>{aspect.text}</Prose>
      <TextField
        autoFocus
        label={t('Why is it no longer true?')}
        description={
          aspect.cards.length > 0
            ? t('This goes into the log, and its cards go back to the deck.')
            : t('This goes into the log.')
        }
        value={reason}
        onChange={setReason}
        error={errorOf('reason')}
      />
    </Dialog>
  )
}
