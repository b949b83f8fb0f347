// Attacks that take one press on a token's card.
import { Swords } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Hint } from '~/ui/Text'

import { type Sheet, useAbleTo, useHealth, useSheet } from '../entities'
import { showInTray } from '../rolls/spotlight'
import { useTargets } from '../rolls/targets'
import { lockQuestion } from '../tropes/lock'
import { byRank } from '../tropes/ranks'
import { RerollPips } from '../tropes/TropeCards'
import { numberInput, numberToHit, usualTropeId } from './attacks'
import styles from './fights.module.css'

interface Props {
  character: Character
  onDone: () => void
}

const MOST_TARGETS = 6

/** For a player, on a foe whose attacks the GM has agreed to: pressing a trope presents it, ready to throw. */
export function AttackWithTrope({ character: foe, onDone }: Props) {
  const health = useHealth(foe.id)
  const able = useAbleTo('presentRoll').filter(({ refusal }) => !refusal)
  const attacker = able.find(({ character }) => !character.masterId) ?? able[0]
  if (!attacker || !health?.attacksAgreed || health.knockedOut || foe.presence !== 'PRESENT') return null
  const { sheet, character } = attacker
  const lockTropes = sheet.tropeStage === 'FINISHED'
  const attack = { characterId: character.id, targetId: foe.id, attempt: t('Land a blow'), lockTropes }
  const title = t('{name} attacks as…', { name: character.name })
  return (
    <div className={styles.quick} role="group" aria-label={title}>
      <Hint>{title}</Hint>
      {byRank(sheet.tropes).map(({ id, text, rerolls }) => (
        <MoveButton
          key={id}
          on={sheet}
          move="presentRoll"
          input={{ ...attack, tropeId: id }}
          ask={lockTropes && !sheet.untried ? lockQuestion(character.name) : undefined}
          size="sm"
          variant={id === sheet.lastTropeId ? 'primary' : 'secondary'}
          onDone={(rollId) => {
            if (rollId) showInTray(rollId)
            onDone()
          }}
        >
          <bdi>{text}</bdi>
          <RerollPips count={rerolls} />
        </MoveButton>
      ))}
      {lockTropes && <Hint>{t('This first roll locks their tropes for good.')}</Hint>}
    </div>
  )
}

function TargetButton({ sheet, target, onDone }: { sheet: Sheet; target: Character; onDone: () => void }) {
  const health = useHealth(target.id)
  const attack = {
    characterId: sheet.characterId,
    targetId: target.id,
    tropeId: usualTropeId(sheet, true) || null,
    targetNumber: numberInput(health),
  }
  return (
    <MoveButton
      on={sheet}
      move="attackTogether"
      input={{ attacks: [attack], attempt: t('Land a blow'), lockTropes: sheet.tropeStage === 'FINISHED' }}
      size="sm"
      icon={Swords}
      variant={target.id === sheet.lastTargetId ? 'primary' : 'secondary'}
      onDone={onDone}
    >
      <bdi>{target.name}</bdi> <small>{t('needs {number}', { number: numberToHit(health) })}</small>
    </MoveButton>
  )
}

/** For the GM, on one of their own characters: pressing a target plays the attack to its verdict. */
export function AttackATarget({ character, onDone }: Props) {
  const sheet = useSheet(character.id)
  const { foes } = useTargets(character.id)
  if (!sheet || !offers(sheet, 'attackTogether') || refusalOf(sheet, 'attackTogether') || !foes.length) return null
  const trope = sheet.tropes.find(({ id }) => id === usualTropeId(sheet, true))
  const title = trope ? t('Attacks as “{trope}”', { trope: trope.text }) : t('Attacks with no trope')
  return (
    <div className={styles.quick} role="group" aria-label={title}>
      <Hint>{title}</Hint>
      {foes.slice(0, MOST_TARGETS).map((target) => (
        <TargetButton key={target.id} sheet={sheet} target={target} onDone={onDone} />
      ))}
      {sheet.tropeStage === 'FINISHED' && <Hint>{t('This first roll locks their tropes for good.')}</Hint>}
    </div>
  )
}
