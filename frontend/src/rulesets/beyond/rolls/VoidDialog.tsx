import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Hint } from '~/ui/Text'

export function VoidDialog({ subjectId: rollId = '', onClose }: PanelProps) {
  const dice = useEntity('Roll', rollId)?.dice ?? []
  const [reason, setReason] = useState('')
  const voiding = useMove('voidDie')
  const die = dice.at(-1)
  if (!die) return null
  return (
    <Dialog
      size="sm"
      title={t('Void the {value}?', { value: die.value })}
      onClose={onClose}
      onSubmit={async () => (await voiding.run({ rollId, reason, diceSeen: dice.length })).ok && onClose()}
      footer={
        <Button type="submit" variant="danger" isPending={voiding.isPending}>
          {t('Void it')}
        </Button>
      }
    >
      <Hint>
        {t(
          'All who saw the die are told. The roll goes back to before that throw, and what it cost or dealt is put back.',
        )}
      </Hint>
      <TextField
        autoFocus
        label={t('Why? (optional)')}
        value={reason}
        onChange={setReason}
        error={voiding.errorOf('reason')}
      />
    </Dialog>
  )
}
