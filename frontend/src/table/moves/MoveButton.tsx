import { useState } from 'react'

import { t } from '~/i18n'
import { Button, type ButtonProps } from '~/ui/Button'
import { confirm, type Question } from '~/ui/confirm'
import { MenuItem, type MenuItemProps } from '~/ui/Menu'

import type { AnyEntity } from '../live/entities'
import { makeMove, type MoveInput, type MoveName, offers, refusalOf } from './makeMove'
import { usePendingCount } from './pending'

type MoveProps<Name extends MoveName> = {
  /** The entity whose `moves` say whether this is shown, and why it is disabled. */
  on: AnyEntity | undefined
  move: Name
  /** Asked first. */
  ask?: Question
  onDone?: (id: string | undefined) => void
} & (
  | { input: MoveInput<Name>; onPress?: never }
  // For a move that needs more from the person, such as a dialog.
  | { onPress: () => unknown; input?: never }
)

async function perform<Name extends MoveName>({ move, input, ask, onPress, onDone }: MoveProps<Name>) {
  if (ask && !(await confirm(ask))) return
  if (!input) return onPress?.()
  const answer = await makeMove(move, input)
  if (answer.ok) onDone?.(answer.data.id)
}

/** Absent unless the server offers the move, and disabled with the server's reason while it is refused. */
export function MoveButton<Name extends MoveName>(
  props: MoveProps<Name> & Omit<ButtonProps, 'onPress'> & { /** Lets a double click count twice. */ repeats?: boolean },
) {
  const { on, move, input, ask, onPress, onDone, repeats, ...button } = props
  const [isPressed, setPressed] = useState(false)
  const isPending = usePendingCount(move, input ?? null) > 0 || isPressed || button.isPending
  if (!offers(on, move)) return null
  const refusal = refusalOf(on, move) ?? button.refusal
  return (
    <Button
      {...button}
      data-move={move}
      refusal={refusal}
      isPending={isPending}
      // Unlike a press, a click says whether it is the second of two, even on a button that has just taken another's place.
      onClick={async (event) => {
        if (refusal || isPending || (event.detail > 1 && !repeats)) return
        setPressed(true)
        await perform(props)
        setPressed(false)
      }}
    />
  )
}

export function MoveMenuItem<Name extends MoveName>(props: MoveProps<Name> & Omit<MenuItemProps, 'onAction'>) {
  const { on, move, input, ask, onPress, onDone, ...item } = props
  const pending = usePendingCount(move, input ?? null) > 0 ? t('On its way to the server…') : undefined
  if (!offers(on, move)) return null
  return <MenuItem {...item} refusal={pending ?? refusalOf(on, move) ?? item.refusal} onAction={() => perform(props)} />
}
