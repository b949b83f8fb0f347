import type { LucideIcon } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'

import type { Answer } from '~/api/http'
import { Button } from '~/ui/Button'
import { Dialog, type DialogProps } from '~/ui/Dialog'
import { Notice } from '~/ui/Notice'
import { toast } from '~/ui/toast'

import { Obstacle, type Offer, useObstacle } from './Obstacle'

type Submit<Data> = () => Promise<Answer<Data>>

export interface FormDialogProps<Data> extends Pick<DialogProps, 'title' | 'size' | 'onClose' | 'children'> {
  offer: Offer
  /** A change at the table that the offer does not show, and that stops the form: a chosen target has gone, say. */
  obstacle?: string | false
  /** A change at the table that does not stop the form. */
  remark?: string | false
  /** What the person has yet to fill in. It is said when the button is pressed. */
  refusal?: string | null
  /** The main button, named for what it does. */
  action: string
  icon?: LucideIcon
  danger?: boolean
  isPending: boolean
  onSubmit: Submit<Data>
  /** Another way to send the form, which only its own button takes. */
  alternative?: { action: string; icon?: LucideIcon; onSubmit: Submit<Data> }
  otherActions?: ReactNode
  /** Cleared once the move is made. */
  drafts?: { clear: () => void }[]
  /** Called once the move is made and the dialog has closed. */
  onDone?: (data: Data) => unknown
}

/**
 * Every dialog that makes a move. When the table changes so that the move cannot be made, the dialog stays open with
 * its text, says what happened, and sends nothing. Render it whether or not its subject is still there: see `useSubject`.
 */
export function FormDialog<Data>(props: FormDialogProps<Data>) {
  const { title, size, onClose, children, remark, action, icon, danger, isPending, alternative, drafts = [] } = props
  const obstacle = useObstacle(props.offer) ?? (props.obstacle || undefined)
  const refusal = isPending ? undefined : (obstacle ?? props.refusal)

  const isOpen = useRef(false)
  useEffect(() => {
    isOpen.current = true
    return () => void (isOpen.current = false)
  }, [])

  async function send(submit: Submit<Data>) {
    if (isPending) return
    if (refusal) return toast(refusal)
    const answer = await submit()
    if (!answer.ok) return
    for (const draft of drafts) draft.clear()
    // The person may have closed this meanwhile, and opened something that must stay open.
    if (!isOpen.current) return
    onClose()
    props.onDone?.(answer.data)
  }

  const look = danger ? 'danger' : alternative ? 'secondary' : 'primary'
  return (
    <Dialog
      {...{ title, size, onClose }}
      onSubmit={() => send(props.onSubmit)}
      notice={
        <>
          <Obstacle isPending={isPending}>{obstacle}</Obstacle>
          {remark && !obstacle && !isPending && (
            <div role="status">
              <Notice>{remark}</Notice>
            </div>
          )}
        </>
      }
      footer={
        <>
          {props.otherActions}
          <Button type="submit" variant={look} {...{ icon, refusal, isPending }}>
            {action}
          </Button>
          {alternative && (
            <Button
              variant="primary"
              icon={alternative.icon}
              {...{ refusal, isPending }}
              onPress={() => send(alternative.onSubmit)}
            >
              {alternative.action}
            </Button>
          )}
        </>
      }
    >
      {children}
    </Dialog>
  )
}
