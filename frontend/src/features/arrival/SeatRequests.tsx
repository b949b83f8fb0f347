import type { SeatRequestFieldsFragment } from '~/api/generated/features/arrival/arrival'
import { rich, t } from '~/i18n'
import type { Entity } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { MoveButton } from '~/table/moves/MoveButton'
import { Panel, Row, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint, Name } from '~/ui/Text'

declare module '~/table/live/entities' {
  interface EntityFields {
    SeatRequest: SeatRequestFieldsFragment
  }
}

/** People at the invite who wait for the GM to give them their seats. */
export function SeatRequests() {
  return useEntities('SeatRequest').map((request) => <SeatRequest key={request.id} request={request} />)
}

function SeatRequest({ request }: { request: Entity<'SeatRequest'> }) {
  const { id, seatId, checkNumber } = request
  const name = useEntity('Seat', seatId)?.name ?? ''
  const isOnline = useLiveTable((table) => table.onlineSeatIds.includes(seatId ?? ''))
  const input = { seatRequestId: id }
  return (
    <Panel
      as="section"
      data-entity={id}
      aria-label={t('Request {number}, for the seat of {name}', { name, number: checkNumber })}
    >
      <Row justify="between">
        <Stack gap={1}>
          <strong>{rich('Someone asks for the seat of {name}', { name: <Name>{name}</Name> })}</strong>
          <Hint>{t('Their screen shows the number {number}.', { number: checkNumber })}</Hint>
        </Stack>
        <Row justify="end">
          <MoveButton on={request} move="declineSeatRequest" input={input}>
            {t('Decline')}
          </MoveButton>
          <MoveButton on={request} move="grantSeatRequest" input={input} variant="primary">
            {t('Give the seat')}
          </MoveButton>
        </Row>
      </Row>
      {isOnline && (
        <Notice tone="warn">
          {t('{name} is at the table now, and would lose the seat. Make sure that it is they who ask.', { name })}
        </Notice>
      )}
    </Panel>
  )
}
