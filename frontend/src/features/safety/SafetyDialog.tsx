import { Flag, Pause } from 'lucide-react'
import { useState } from 'react'

import { FlagMomentDocument, PauseTableDocument } from '~/api/generated/features/safety/safety'
import { useAction } from '~/api/useAction'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntities, useMySeat, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { Boundaries } from './Boundaries'
import { moveQuietly } from './quietly'

/** With one other person online or none, anyone can work out who it was. */
function useIsEasyToGuess() {
  const me = useMySeat()
  const online = useLiveTable((table) => table.onlineSeatIds)
  const others = useEntities('Seat', ({ id, embedded }) => !embedded && id !== me.id && online.includes(id))
  return others.filter(({ id }) => !me.sharedWithSeatIds.includes(id)).length < 2
}

/** What is typed here is kept in no draft, where the next person at this browser could find it. */
export function SafetyDialog({ onClose }: PanelProps) {
  const { paused } = useTable()
  const [note, setNote] = useState('')
  const pause = useAction(() => moveQuietly(PauseTableDocument, {}))
  const flag = useAction(() => moveQuietly(FlagMomentDocument, { note }))
  const use = async (tool: typeof pause) => (await tool.run()).ok && onClose()
  return (
    <Dialog title={t('Safety tools')} onClose={onClose}>
      <Stack gap={5}>
        <Stack gap={3}>
          <Hint>
            {t('All of these are anonymous. Nobody is told who used them, and the server keeps no record of who.')}
          </Hint>
          <Button
            wide
            size="lg"
            variant="primary"
            icon={Pause}
            isPending={pause.isPending}
            refusal={paused ? t('The table is paused.') : undefined}
            onPress={() => use(pause)}
          >
            {t('Pause the table')}
          </Button>
          {useIsEasyToGuess() && (
            <Notice>{t('Few people are online, so the others may guess that it was you.')}</Notice>
          )}
        </Stack>
        <Section title={t('Flag this moment')}>
          <Stack
            as="form"
            gap={2}
            onSubmit={(event) => {
              event.preventDefault()
              void use(flag)
            }}
          >
            <TextField
              label={t('What should change? (optional)')}
              description={t('Play goes on. Everyone reads this, and may know your way of writing.')}
              autoComplete="off"
              value={note}
              onChange={setNote}
              error={flag.errorOf('note')}
            />
            <Row justify="end">
              <Button type="submit" icon={Flag} isPending={flag.isPending}>
                {t('Raise a flag')}
              </Button>
            </Row>
          </Stack>
        </Section>
        <Boundaries />
      </Stack>
    </Dialog>
  )
}
