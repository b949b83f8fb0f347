import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useSubject } from '~/table/forms/useSubject'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { TextField } from '~/ui/Field'
import { Prose } from '~/ui/Text'

interface AspectDialogProps {
  aspectId: string
  onClose: () => void
}

export function RewordDialog({ aspectId, onClose }: AspectDialogProps) {
  const aspect = useSubject('Aspect', aspectId)
  const words = useRewrite(`reword:${aspectId}`, aspect?.text ?? '', ' / ')
  const { run, errorOf, isPending } = useMove('rewordAspect')
  return (
    <FormDialog
      title={t('Reword an Aspect')}
      offer={{ on: aspect, move: 'rewordAspect' }}
      action={t('Reword')}
      isPending={isPending}
      drafts={[words]}
      onSubmit={() => run({ aspectId, text: words.text, was: words.was })}
      onClose={onClose}
    >
      <TextField autoFocus label={t('New words')} {...words.field} error={errorOf('text')} />
      {words.conflict}
    </FormDialog>
  )
}

export function RetireDialog({ aspectId, onClose }: AspectDialogProps) {
  const aspect = useSubject('Aspect', aspectId)
  const [reason, setReason, clear] = useDraft(`retire:${aspectId}`, '')
  const { run, errorOf, isPending } = useMove('retireAspect')
  return (
    <FormDialog
      title={t('Retire an Aspect')}
      offer={{ on: aspect, move: 'retireAspect' }}
      action={t('Retire')}
      danger
      isPending={isPending}
      drafts={[{ clear }]}
      onSubmit={() => run({ aspectId, reason: reason.trim() || null })}
      onClose={onClose}
    >
      <Prose>{aspect?.text}</Prose>
      <TextField
        autoFocus
        label={t('Why is it no longer true?')}
        description={
          aspect?.cards.length
            ? t('This goes into the log, and its cards go back to the deck.')
            : t('This goes into the log.')
        }
        value={reason}
        onChange={setReason}
        error={errorOf('reason')}
      />
    </FormDialog>
  )
}
