import { Clock, Star } from 'lucide-react'
import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { LineDialog } from '~/table/forms/LineDialog'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { offers, useMove } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { usePendingCount } from '~/table/moves/pending'
import { openPanel } from '~/table/navigation'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { TextArea } from '~/ui/Field'
import { Menu } from '~/ui/Menu'
import { Hint } from '~/ui/Text'

import { type Sheet, useKeptSheet, useNameOf } from '../entities'
import { GameTerm } from '../terms'
import styles from './heroPoints.module.css'
import { Ledger } from './Ledger'

export const pointsInWords = (count: number) =>
  t('{count, plural, one {# Hero Point} other {# Hero Points}}', { count })

export function HeroPointCount({ sheet }: { sheet: Sheet }) {
  if (sheet.heroPoints === null) return null
  return (
    <span className={styles.count}>
      <Star key={sheet.heroPoints} aria-hidden />
      <GameTerm of="heroPoint">{pointsInWords(sheet.heroPoints)}</GameTerm>
    </span>
  )
}

/** The GM's: choosing a reason awards the point. */
export function AwardMenu({ sheet, children }: { sheet: Sheet; children?: ReactNode }) {
  const { characterId } = sheet
  const name = useNameOf(characterId)
  const pending = usePendingCount('awardHeroPoint', { characterId })
  if (!offers(sheet, 'awardHeroPoint')) return null
  const action = `${sheet.heroPoints ?? 0} · ${t('Award a Hero Point to {name}', { name })}`
  const reasons = [
    ['READ_THE_FORESHADOWING', t('Read the foreshadowing')],
    ['SPOTTED_A_GAP', t('Spotted a gap in my account')],
    ['UNPLANNED_SOLUTION', t('Found a way I had not planned')],
    ['TURNED_THE_REASONING', t('Turned my reasoning against me')],
  ] as const
  return (
    <Menu
      trigger={
        <Button
          size="sm"
          className={styles.award}
          icon={Star}
          variant="secondary"
          label={pending ? t('{action}: on its way to the server', { action }) : action}
        >
          {children}
          {pending > 0 && <Badge tone="warn" icon={Clock}>{`+${pending}`}</Badge>}
        </Button>
      }
    >
      {reasons.map(([reason, words]) => (
        <MoveMenuItem key={reason} on={sheet} move="awardHeroPoint" input={{ characterId, reason }}>
          {words}
        </MoveMenuItem>
      ))}
      <MoveMenuItem on={sheet} move="awardHeroPoint" onPress={() => openPanel('award', characterId)}>
        {t('Another reason…')}
      </MoveMenuItem>
    </Menu>
  )
}

export function AwardDialog({ subjectId: characterId = '', onClose }: PanelProps) {
  const award = useMove('awardHeroPoint')
  const { sheet, name } = useKeptSheet(characterId)
  return (
    <LineDialog
      title={t('A Hero Point for {name}', { name })}
      offer={{ on: sheet, move: 'awardHeroPoint' }}
      label={t('What did the player do so well?')}
      action={t('Award it')}
      draftKey={`award:${characterId}`}
      field="note"
      move={award}
      onSubmit={(note) => award.run({ characterId, reason: 'OTHER', note })}
      onClose={onClose}
    />
  )
}

/** A player's purse: the balance, the ways to spend it, and the ledger. */
export function PurseDialog({ subjectId: characterId = '', onClose }: PanelProps) {
  const { sheet, name } = useKeptSheet(characterId)
  const ask = useMove('askForSomething')
  const form = useForm(`wish:${characterId}`, { text: '' })
  if (!sheet) return <GoneDialog typed={[form.values.text]} onClose={onClose} />
  return (
    <FormDialog
      title={t('{name} has {points}', { name, points: pointsInWords(sheet.heroPoints ?? 0) })}
      action={t('Ask the GM')}
      offer={{ on: sheet, move: 'askForSomething' }}
      isPending={ask.isPending}
      drafts={[form]}
      onSubmit={() => ask.run({ characterId, ...form.values })}
      onClose={onClose}
    >
      <Hint>
        {t(
          'After a failed roll, the tray offers to overturn a 1, or another try, for one point. You can also ask for something.',
        )}
      </Hint>
      <TextArea
        label={t('What do you ask for?')}
        description={t('Speak as yourself, and steer the story. The GM names a price, which you may pay or turn down.')}
        error={ask.errorOf('text')}
        {...form.field('text')}
      />
      <Ledger sheet={sheet} />
    </FormDialog>
  )
}
