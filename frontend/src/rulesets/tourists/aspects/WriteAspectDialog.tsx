import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import type { Offer } from '~/table/forms/Obstacle'
import { useChoice } from '~/table/forms/useChoice'
import { useAsOpened, useForm } from '~/table/forms/useForm'
import type { MoveAnswer } from '~/table/moves/makeMove'
import { Choices } from '~/ui/Choices'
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
  offer: Offer | ((holder: Holder | undefined) => Offer)
  /** From `useMove`. */
  move: { isPending: boolean; errorOf: (field: string) => string | undefined }
  onSubmit: (aspect: Written) => Promise<MoveAnswer>
  /** The drafts of the further choices. */
  drafts?: { clear: () => void }[]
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
  offer,
  move,
  onSubmit,
  drafts = [],
  onClose,
  lead,
  children,
}: WriteAspectDialogProps) {
  const holders = useHolders().filter(mayHold)
  const form = useForm(draftKey, initial)
  // An empty id stands for the first holder that there was when the form opened.
  const firstId = useAsOpened(holders[0]?.id ?? '')
  const { text, kind } = form.values
  const holderId = form.values.holderId || firstId
  const { chosen: holder, lost } = useChoice(holderId, holders)

  return (
    <FormDialog
      size="lg"
      title={title}
      offer={typeof offer === 'function' ? offer(holder) : offer}
      obstacle={lost}
      action={t('Write it down')}
      isPending={move.isPending}
      drafts={[form, ...drafts]}
      onSubmit={() => onSubmit({ text, holderId, kind: holder?.character ? kind : 'PLAIN' })}
      onClose={onClose}
    >
      <BesideAspects>
        {lead}
        <TextField
          autoFocus
          label={t('What is true now?')}
          description={t('A short phrase. The best ones can both help and hinder.')}
          value={text}
          onChange={(text) => form.set({ text, holderId })}
          error={move.errorOf('text')}
        />
        <Select
          label={t('It sits on')}
          value={holderId}
          onChange={(holderId) => form.set({ holderId })}
          options={holders.map(({ id, name }) => ({ value: id, label: name }))}
        />
        {holder?.character && (
          <Choices
            label={t('Kind')}
            hideLabel
            {...form.field('kind')}
            options={[
              { value: 'PLAIN', label: t('An Aspect') },
              { value: 'WEAKNESS', label: t('A Weakness') },
            ]}
          />
        )}
        {typeof children === 'function' ? children(holder) : children}
      </BesideAspects>
    </FormDialog>
  )
}

/** In place of the form, when what the Aspect was to be written from went while the page was away. */
export function GoneAspectDialog({ draftKey, onClose }: Pick<WriteAspectDialogProps, 'draftKey' | 'onClose'>) {
  return <GoneDialog typed={[useForm(draftKey, { text: '' }).values.text]} onClose={onClose} />
}
