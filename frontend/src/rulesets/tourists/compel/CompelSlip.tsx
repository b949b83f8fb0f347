import { Ban, Check, Pencil, StickyNote, Undo2, X } from 'lucide-react'

import { listOf, rich, t } from '~/i18n'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Badge } from '~/ui/Badge'
import { Row } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import { GoneAspectDialog, WriteAspectDialog } from '../aspects/WriteAspectDialog'
import { Card } from '../cards/Card'
import { useFace } from '../cards/faces'
import { readingOf } from '../cards/words'
import type { Compel } from '../entities'
import { GameTerm } from '../GameTerm'
import styles from './CompelSlip.module.css'

const sentenceOf = ({ aspectText, narration }: Compel) =>
  rich('Since “<b><bdi>{aspect}</bdi></b>”, chances are that <bdi>{narration}</bdi>', { aspect: aspectText, narration })

/** A Compel that waits for its answers, or that is true and may become an Aspect. */
export function CompelSlip({ compel }: { compel: Compel }) {
  const { id: compelId, card, compelTargets, harder, redraws } = compel
  const input = { compelId }
  const isOffered = compel.compelState === 'OFFERED'
  const face = useFace(card.key)
  const [payer, seat] = [useEntity('Character', compel.payerId), useEntity('Seat', compel.offererSeatId)]
  const recipient = useEntity('Character', compel.recipientId)
  const names = {
    from: (payer ?? seat)?.name ?? t('someone who has left'),
    on: listOf(compelTargets.map(({ name }) => name)),
  }
  const awaited = compelTargets.filter((target) => target.awaited).map(({ name }) => name)
  return (
    <section
      className={styles.slip}
      data-entity={compelId}
      data-offered={isOffered || undefined}
      aria-label={t('Compel on {on}', names)}
    >
      <Card card={card} size={isOffered ? 'sm' : 'xs'} />
      <div className={styles.words}>
        <p className={styles.who}>
          {rich('{compel} by <bdi>{from}</bdi> on <bdi>{on}</bdi>', {
            ...names,
            compel: <GameTerm key="term" of="compel" />,
          })}{' '}
          {isOffered ? (
            <Badge tone={harder ? 'warn' : 'good'}>{harder ? t('Makes life harder') : t('Makes life easier')}</Badge>
          ) : (
            <Badge tone="good" icon={Check}>
              {t('True')}
            </Badge>
          )}
        </p>
        <Prose>{sentenceOf(compel)}</Prose>
        {isOffered && face && (
          <p className={styles.reading} dir="auto">
            {face.title}: {readingOf(face, card.reversed)}
          </p>
        )}
        {isOffered && (
          <Hint className={styles.terms}>
            {recipient
              ? t('If accepted, {name} gets the card.', { name: recipient.name })
              : t('If accepted, the card goes to the deck.')}{' '}
            {t('Rejecting costs nothing.')}{' '}
            {compelTargets.length > 1 && t('Still to answer: {names}.', { names: listOf(awaited) })}{' '}
            {redraws > 0 && t('The GM drew afresh {redraws, plural, one {once} other {# times}}.', { redraws })}
          </Hint>
        )}
      </div>
      {compel.moves.length > 0 && (
        <Row className={styles.buttons} justify="flex-end">
          <MoveButton on={compel} move="withdrawCompel" input={input} size="sm" icon={Undo2}>
            {t('Withdraw')}
          </MoveButton>
          <MoveButton on={compel} move="cancelCompel" input={input} size="sm" variant="quiet" icon={Ban}>
            {t('Cancel the Compel')}
          </MoveButton>
          <MoveButton on={compel} move="rejectCompel" input={input} icon={X}>
            {t('Reject')}
          </MoveButton>
          <MoveButton on={compel} move="acceptCompel" input={input} variant="primary" icon={Check}>
            {t('Accept')}
          </MoveButton>
          <MoveButton on={compel} move="writeCompelAspect" input={input} size="sm" icon={StickyNote}>
            {t('Keep as an Aspect')}
          </MoveButton>
          <MoveButton
            on={compel}
            move="writeCompelAspect"
            size="sm"
            icon={Pencil}
            label={t('Keep in other words')}
            onPress={() => openPanel('compelAspect', compelId)}
          />
          <MoveButton
            on={compel}
            move="putAwayCompel"
            input={input}
            size="sm"
            icon={X}
            label={t('Put the Compel away')}
          />
        </Row>
      )}
    </section>
  )
}

export function CompelAspectDialog({ subjectId: compelId = '', onClose }: PanelProps) {
  const compel = useSubject('Compel', compelId)
  const move = useMove('writeCompelAspect')
  if (!compel) return <GoneAspectDialog draftKey={`compelAspect:${compelId}`} onClose={onClose} />
  const fellOn = compel.compelTargets.map(({ holderId }) => holderId)
  return (
    <WriteAspectDialog
      title={t('The Compel, as an Aspect')}
      draftKey={`compelAspect:${compelId}`}
      initial={{ text: compel.narration, holderId: fellOn[0] ?? '', kind: 'PLAIN' }}
      mayHold={({ id, kind, secret }) => !secret && (kind !== 'PC' || fellOn.includes(id))}
      offer={{ on: compel, move: 'writeCompelAspect' }}
      move={move}
      onSubmit={(aspect) => move.run({ compelId, ...aspect })}
      onClose={onClose}
      lead={<Prose>{sentenceOf(compel)}</Prose>}
    />
  )
}
