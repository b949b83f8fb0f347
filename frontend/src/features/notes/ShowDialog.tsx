import { Ear, EyeOff, Users } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { Choices, MultipleChoices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { Hint } from '~/ui/Text'

import type { Note } from './notebook'

export function ShowDialog({ note, onClose }: { note: Note; onClose: () => void }) {
  const me = useMySeat()
  const others = useEntities('Seat', ({ id, role }) => id !== me.id && role !== 'SPECTATOR')
  const [to, setTo] = useState<'everyone' | 'some' | 'nobody'>(note.readerSeatIds.length ? 'some' : 'everyone')
  const [picked, setPicked] = useState<readonly string[]>(note.readerSeatIds)
  const show = useMove('showNote')
  const seatIds = to === 'some' ? picked.filter((id) => others.some((seat) => seat.id === id)) : []

  async function submit() {
    if ((await show.run({ noteId: note.id, everyone: to === 'everyone', seatIds })).ok) onClose()
  }
  const footer = (
    <Button type="submit" variant="primary" isPending={show.isPending}>
      {to === 'everyone' || seatIds.length ? t('Show it') : t('Keep it to myself')}
    </Button>
  )
  return (
    <Dialog size="sm" title={t('Who may read it?')} onClose={onClose} onSubmit={submit} footer={footer}>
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
          value={picked}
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
    </Dialog>
  )
}
