import { Ban, Eye, Gavel, Lightbulb, LightbulbOff, MessageSquareQuote, Pencil, Star, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { LineDialog } from '~/table/forms/LineDialog'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import type { Question } from '~/ui/confirm'
import { Menu } from '~/ui/Menu'

import { type Roll, useHealth, useSheet } from '../entities'
import { openAttempt } from './attempt'
import styles from './RollActions.module.css'
import { percent } from './words'

function Caption({ children, notes }: { children: ReactNode; notes: (string | false | null | undefined)[] }) {
  return (
    <span className={styles.caption}>
      <span>{children}</span>
      {notes.map((note, index) => note && <small key={index}> {note}</small>)}
    </span>
  )
}

/** Asked before a point is paid for an attack whose target can no longer take a bruise. */
function usePointlessAttack({ attackTarget }: Roll): Question | undefined {
  const target = useEntity('Character', attackTarget?.id)
  const isDown = useHealth(attackTarget?.id ?? '')?.knockedOut
  if (!attackTarget || (target?.presence === 'PRESENT' && !isDown)) return undefined
  const { name } = attackTarget
  return {
    title: isDown ? t('{name} is already knocked out', { name }) : t('{name} has left the fight', { name }),
    body: t('Even a success will deal no bruise, and it still costs a Hero Point.'),
    action: t('Pay anyway'),
  }
}

/** The large buttons. Each throw shows its exact odds where the number is known, and always the risk of a 1. */
export function RollActions({ roll }: { roll: Roll }) {
  const heroPoints = useSheet(roll.characterId)?.heroPoints ?? 0
  const { throwOdds, keepSucceeds } = roll
  const odds = throwOdds
    ? [
        t('{chance} to succeed', { chance: percent(throwOdds.success) }),
        t('{chance} to end on a 1', { chance: percent(throwOdds.criticalFailure) }),
      ]
    : [t('Each throw risks a 1:'), t('one time in twenty')]
  const cost = [t('Costs 1 Hero Point, and you have {heroPoints}', { heroPoints }), throwOdds && odds[0]]
  const warning = usePointlessAttack(roll)
  const plain = { on: roll, input: { rollId: roll.id } }
  const large = { ...plain, size: 'lg', variant: 'primary' } as const
  return (
    <div className={styles.actions}>
      <MoveButton
        on={roll}
        move="answerRollCall"
        size="lg"
        variant="primary"
        onPress={() => openAttempt({ rollId: roll.id })}
      >
        {t('Present a trope')}
      </MoveButton>
      {roll.rollState === 'PRESENTED' && (
        <MoveButton
          on={roll}
          move="agreeToRoll"
          size="lg"
          variant="primary"
          icon={Gavel}
          onPress={() => openPanel('answer', roll.id)}
        >
          {t('Answer')}
        </MoveButton>
      )}
      <MoveButton {...large} move="throwDie">
        <Caption notes={odds}>{t('Throw')}</Caption>
      </MoveButton>
      <MoveButton {...large} move="keepDie" variant={keepSucceeds ? 'primary' : 'secondary'}>
        <Caption
          notes={[keepSucceeds === null ? t('and learn your fate') : keepSucceeds ? t('and succeed') : t('and miss')]}
        >
          {t('Keep the {value}', { value: roll.dice.at(-1)?.value ?? '' })}
        </Caption>
      </MoveButton>
      <MoveButton {...large} move="rerollDie" variant={keepSucceeds === false ? 'primary' : 'secondary'}>
        <Caption notes={odds}>{t('Reroll')}</Caption>
      </MoveButton>
      <MoveButton {...large} move="overturnOne" ask={warning} icon={Star} className={styles.spend}>
        <Caption notes={cost}>{t('Overturn the 1')}</Caption>
      </MoveButton>
      <MoveButton {...large} move="tryAgain" ask={warning} icon={Star} className={styles.spend}>
        <Caption notes={cost}>{t('Another try')}</Caption>
      </MoveButton>
      <MoveButton {...plain} move="denyBruise">
        {t('No bruise')}
      </MoveButton>
      <MoveButton {...plain} move="confirmBruise" variant="primary">
        {t('Yes, a bruise')}
      </MoveButton>
      <MoveButton {...plain} move="withdrawRoll" variant="quiet" size="sm" className={styles.withdraw}>
        {t('Withdraw')}
      </MoveButton>
    </div>
  )
}

/** What else the GM can do with a roll. */
export function RollMenu({ roll }: { roll: Roll }) {
  const input = { rollId: roll.id }
  if (!offers(roll, 'commentOnRoll')) return null
  return (
    <Menu label={t('More for this roll')}>
      {roll.rollState === 'AGREED' && (
        <MoveMenuItem on={roll} move="agreeToRoll" icon={Pencil} onPress={() => openPanel('answer', roll.id)}>
          {t('Change your answer')}
        </MoveMenuItem>
      )}
      <MoveMenuItem
        on={roll}
        move="commentOnRoll"
        icon={MessageSquareQuote}
        onPress={() => openPanel('comment', roll.id)}
      >
        {t('Add a line')}
      </MoveMenuItem>
      <MoveMenuItem
        on={roll}
        move="setRollHints"
        input={{ ...input, hints: !roll.givesHints }}
        icon={roll.givesHints ? LightbulbOff : Lightbulb}
      >
        {roll.givesHints ? t('Stop the hints') : t('Give hints')}
      </MoveMenuItem>
      <MoveMenuItem on={roll} move="revealTargetNumber" input={input} icon={Eye}>
        {t('Reveal the number')}
      </MoveMenuItem>
      <MoveMenuItem on={roll} move="voidDie" icon={Undo2} onPress={() => openPanel('voidDie', roll.id)}>
        {t('Void the last die')}
      </MoveMenuItem>
      <MoveMenuItem on={roll} move="cancelRoll" input={input} icon={Ban} danger>
        {t('Cancel the roll')}
      </MoveMenuItem>
    </Menu>
  )
}

export function CommentDialog({ subjectId: rollId = '', onClose }: PanelProps) {
  const comment = useMove('commentOnRoll')
  return (
    <LineDialog
      title={t('Add a line')}
      label={t('What do you tell them?')}
      action={t('Say it')}
      draftKey={`comment:${rollId}`}
      field="line"
      offer={{ on: useEntity('Roll', rollId), move: 'commentOnRoll' }}
      move={comment}
      onSubmit={(line) => comment.run({ rollId, line })}
      onClose={onClose}
    />
  )
}
