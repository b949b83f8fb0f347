import { Ear, EyeOff, Users } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoices } from '~/table/forms/useChoice'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { Choices, MultipleChoices } from '~/ui/Choices'
import { Hint } from '~/ui/Text'

import type { Note } from './notebook'

export function ShowDialog({ note, onClose }: { note: Note; onClose: () => void }) {
  const me = useMySeat()
  const others = useEntities('Seat', ({ id, role }) => id !== me.id && role !== 'SPECTATOR')
  const [to, setTo] = useState<'everyone' | 'some' | 'nobody'>(note.readerSeatIds.length ? 'some' : 'everyone')
  const [picked, setPicked] = useState<readonly string[]>(note.readerSeatIds)
  const show = useMove('showNote')
  const { chosenIds, dropped } = useChoices(picked, others)
  const seatIds = to === 'some' ? chosenIds : []
  return (
    <FormDialog
      size="sm"
      title={t('Who may read it?')}
      offer={{ on: note, move: 'showNote' }}
      remark={to === 'some' && dropped}
      action={to === 'everyone' || seatIds.length ? t('Show it') : t('Keep it to myself')}
      isPending={show.isPending}
      onSubmit={() => show.run({ noteId: note.id, everyone: to === 'everyone', seatIds })}
      onClose={onClose}
    >
      <Choices
        hideLabel
        label={t('Who may read it?')}
        value={to}
        onChange={setTo}
        options={[
          { value: 'everyone', label: t('Everyone'), icon: Users },
          { value: 'some', label: t('Some'), icon: Ear, refusal: others.length ? null : t('Nobody else plays yet.') },
          { value: 'nobody', label: t('Only me'), icon: EyeOff },
        ]}
      />
      {to === 'some' && (
        <MultipleChoices
          label={t('Show it to')}
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          value={chosenIds}
          onChange={setPicked}
        />
      )}
      <Hint>
        {
          {
            everyone: t('Spectators too, and whoever joins later. They see each change as you make it.'),
            some: t('They see each change as you make it. They are not told who else reads it.'),
            nobody: t('Anyone who has read it keeps its title in their log.'),
          }[to]
        }
      </Hint>
    </FormDialog>
  )
}
