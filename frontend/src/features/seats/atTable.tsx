import { Users } from 'lucide-react'

import { go, tableHref } from '~/app/routes'
import { t } from '~/i18n'
import { NameDialog } from '~/table/forms/NameDialog'
import type { Extension, PanelProps } from '~/table/game'
import { useMySeat, useTable } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'

import { SeatsDialog } from './SeatsDialog'

function RenameSeatDialog({ onClose }: PanelProps) {
  const rename = useMove('renameSeat')
  return (
    <NameDialog
      title={t('Change your name')}
      label={t('Your name')}
      action={t('Save')}
      initial={useMySeat().name}
      draftKey="renameSeat"
      offer={{ on: useTable(), move: 'renameSeat' }}
      move={rename}
      onSubmit={(name, was) => rename.run({ name, was })}
      onClose={onClose}
    />
  )
}

function AddOwnSeatDialog({ onClose }: PanelProps) {
  const table = useTable()
  const add = useMove('addOwnSeat')
  return (
    <NameDialog
      title={t('Take a player’s seat too')}
      label={t('Name of the seat')}
      description={t('For playing alone, or around one screen. The table can see that both seats are yours.')}
      action={t('Sit down')}
      draftKey="addOwnSeat"
      offer={{ on: table, move: 'addOwnSeat' }}
      move={add}
      onSubmit={(name) => add.run({ name })}
      onDone={({ id }) => go(tableHref(table.id, id))}
      onClose={onClose}
    />
  )
}

export default {
  panels: [
    {
      id: 'seats',
      menu: { title: () => t('People at the table'), icon: Users, group: 'people' },
      Component: SeatsDialog,
    },
    { id: 'renameSeat', Component: RenameSeatDialog },
    { id: 'addOwnSeat', Component: AddOwnSeatDialog },
  ],
} satisfies Extension
