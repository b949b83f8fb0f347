import { ScanEye } from 'lucide-react'

import { go, tableHref } from '~/app/routes'
import { roleName } from '~/features/seats/roles'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntities, useTable } from '~/table/live/hooks'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Row, Stack } from '~/ui/Layout'
import { Hint, Name } from '~/ui/Text'

export default function PreviewDialog({ onClose }: PanelProps) {
  const table = useTable()
  const seats = useEntities('Seat', (seat) => seat.previewId)
  const look = (previewId: string | null) => {
    onClose()
    go(tableHref(table.id, previewId ?? undefined))
  }
  return (
    <Dialog size="sm" title={t('View as a player')} onClose={onClose}>
      {seats.length === 0 ? (
        <EmptyState icon={ScanEye} title={t('Nobody else has a seat yet')}>
          {t('Invite someone, or take a player’s seat yourself.')}
        </EmptyState>
      ) : (
        <Hint>{t('Check what is still hidden. You can only look, and nobody is told.')}</Hint>
      )}
      <Stack as="ul" gap={2}>
        {seats.map(({ id, name, role, previewId }) => (
          <Row as="li" key={id} nowrap justify="space-between">
            <Row nowrap>
              <Avatar name={name} />
              <Stack gap={0}>
                <Name>{name}</Name>
                <Hint>{roleName(role)}</Hint>
              </Stack>
            </Row>
            <Button size="sm" icon={ScanEye} aria-label={t('View as {name}', { name })} onPress={() => look(previewId)}>
              {t('View')}
            </Button>
          </Row>
        ))}
      </Stack>
    </Dialog>
  )
}
