import type { ReactNode } from 'react'

import { t } from '~/i18n'
import type { MoveAnswer } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { Select, TextField } from '~/ui/Field'

import type { Aspect } from '../entities'
import { BesideAspects } from './BesideAspects'
import { type Holder, useHolders } from './holders'

interface Written {
  text: string
  holderId: string
  kind: Aspect['aspectKind']
}

interface WriteAspectDialogProps {
  title: string
  draftKey: string
  initial: Written
  mayHold: (holder: Holder) => boolean
  /** From `useMove`. */
  move: { isPending: boolean; errorOf: (field: string) => string | undefined }
  onSubmit: (aspect: Written) => Promise<MoveAnswer>
  onDone?: () => void
  onClose: () => void
  /** What the Aspect is written from. */
  lead?: ReactNode
  /** Further choices, which may depend on what it is to sit on. */
  children?: ReactNode | ((holder: Holder | undefined) => ReactNode)
}

/** The phrase, and what it sits on, for every move that makes an Aspect. */
export function WriteAspectDialog({
  title,
  draftKey,
  initial,
  mayHold,
  move,
  onSubmit,
  onDone,
  onClose,
  lead,
  children,
}: WriteAspectDialogProps) {
  const [draft, setDraft, clear] = useDraft(draftKey, initial)
  const holders = useHolders().filter(mayHold)
  const holder = holders.find(({ id }) => id === draft.holderId) ?? holders[0]

  async function submit() {
    const answer = await onSubmit({
      text: draft.text,
      holderId: holder?.id ?? '',
      kind: holder?.character ? draft.kind : 'PLAIN',
    })
    if (!answer.ok) return
    clear()
    onDone?.()
    onClose()
  }
  return (
    <Dialog
      size="lg"
      title={title}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="primary" isPending={move.isPending}>
          {t('Write it down')}
        </Button>
      }
    >
      <BesideAspects>
        {lead}
        <TextField
          autoFocus
          label={t('What is true now?')}
          description={t('A short phrase. The best ones can both help and hinder.')}
          value={draft.text}
          onChange={(text) => setDraft({ ...draft, text })}
          error={move.errorOf('text')}
        />
        <Select
          label={t('It sits on')}
          value={holder?.id ?? ''}
          onChange={(holderId) => setDraft({ ...draft, holderId })}
          options={holders.map(({ id, name }) => ({ value: id, label: name }))}
        />
        {holder?.character && (
          <Choices
            label={t('Kind')}
            hideLabel
            value={draft.kind}
            onChange={(kind) => setDraft({ ...draft, kind })}
            options={[
              { value: 'PLAIN', label: t('An Aspect') },
              { value: 'WEAKNESS', label: t('A Weakness') },
            ]}
          />
        )}
        {typeof children === 'function' ? children(holder) : children}
      </BesideAspects>
    </Dialog>
  )
}
