import type { AdmissionFieldsFragment } from '~/api/generated/features/shelf/shelf'
import { t } from '~/i18n'
import { LineDialog } from '~/table/forms/LineDialog'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import type { Entity } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Avatar } from '~/ui/Avatar'
import { Panel, Row } from '~/ui/Layout'

import styles from './Shelf.module.css'
import { Summary } from './Summary'

declare module '~/table/live/entities' {
  interface EntityFields {
    Admission: AdmissionFieldsFragment
  }
}

/** Characters from elsewhere who wait for the GM. */
export function Admissions() {
  return useEntities('Admission').map((admission) => <AtTheDoor key={admission.id} admission={admission} />)
}

export function DeclineDialog({ subjectId: admissionId = '', onClose }: PanelProps) {
  const admission = useSubject('Admission', admissionId)
  const decline = useMove('declineCharacter')
  return (
    <LineDialog
      title={t('Decline {name}', { name: admission?.name ?? '' })}
      label={t('Why, if you care to say')}
      action={t('Decline')}
      draftKey={`decline:${admissionId}`}
      offer={{ on: admission, move: 'declineCharacter' }}
      field="reason"
      move={decline}
      onSubmit={(reason) => decline.run({ admissionId, reason })}
      onClose={onClose}
    />
  )
}

function AtTheDoor({ admission }: { admission: Entity<'Admission'> }) {
  const { id, name, portraitUrl, seatId, summaryLines } = admission
  const seat = useEntity('Seat', seatId ?? undefined)
  const input = { admissionId: id }
  return (
    <Panel as="section" data-entity={id} aria-label={t('{name} waits to be admitted', { name })}>
      <Row nowrap>
        <Avatar name={name} pictureUrl={portraitUrl} size="lg" />
        <span className={styles.words}>
          <bdi className={styles.name}>{name}</bdi>
          <span className={styles.note}>
            {t('Brought by {player}, and waiting for the GM', { player: seat?.name ?? '' })}
          </span>
        </span>
      </Row>
      <Summary lines={summaryLines} />
      <Row justify="end">
        <MoveButton on={admission} move="withdrawCharacter" input={input}>
          {t('Take back')}
        </MoveButton>
        <MoveButton on={admission} move="declineCharacter" onPress={() => openPanel('declineCharacter', id)}>
          {t('Decline')}
        </MoveButton>
        <MoveButton on={admission} move="admitCharacter" input={input} variant="primary">
          {t('Admit')}
        </MoveButton>
      </Row>
    </Panel>
  )
}
