import { Crosshair, Dices, Lightbulb, Megaphone, Sprout, Swords, UserPlus } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { offers } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Badge } from '~/ui/Badge'
import { Row } from '~/ui/Layout'

import { useSheet } from '../entities'
import { HealthMenuItems, HealthRow } from '../health/Health'
import { AwardMenu, HeroPointCount } from '../heroPoints/HeroPoints'
import { openAttempt, useAttacks } from '../rolls/attempt'
import styles from './cast.module.css'

/** Under a name in the party: the Core trope, health and Hero Points. */
export function MemberDetails({ character }: { character: Character }) {
  const sheet = useSheet(character.id)
  if (!sheet) return null
  const core = sheet.tropes.find(({ rank }) => rank === 'CORE')
  return (
    <>
      {core && (
        <p className={styles.core} dir="auto">
          {core.text}
        </p>
      )}
      <Row justify="space-between">
        <HealthRow character={character} />
        {sheet.tropeStage === 'DRAFT' && <Badge tone="warn">{t('Draft')}</Badge>}
        {offers(sheet, 'awardHeroPoint') ? (
          <AwardMenu sheet={sheet}>{t('{count} · Award', { count: sheet.heroPoints ?? 0 })}</AwardMenu>
        ) : (
          <HeroPointCount sheet={sheet} />
        )}
      </Row>
    </>
  )
}

export function MemberActions({ character }: { character: Character }) {
  const { id } = character
  const sheet = useSheet(id)
  const { own, onThem } = useAttacks(character)
  return (
    <>
      <MoveMenuItem {...own} icon={Dices} onPress={() => openAttempt({ characterId: id })}>
        {t('Attempt something')}
      </MoveMenuItem>
      <MoveMenuItem {...own} icon={Swords} onPress={() => openAttempt({ characterId: id, isAttack: true })}>
        {t('Make an attack')}
      </MoveMenuItem>
      <MoveMenuItem on={sheet} move="callForRoll" icon={Megaphone} onPress={() => openPanel('call', id)}>
        {t('Call for a roll')}
      </MoveMenuItem>
      <MoveMenuItem {...onThem} icon={Crosshair} onPress={() => openAttempt({ targetId: id })}>
        {t('Attack them')}
      </MoveMenuItem>
      <MoveMenuItem
        on={sheet}
        move={sheet?.sheetStyle === 'FULL' ? 'suggestSheetItem' : 'suggestTrope'}
        icon={Lightbulb}
        onPress={() => openPanel('suggest', id)}
      >
        {t('Suggest something')}
      </MoveMenuItem>
      <MoveMenuItem on={sheet} move="proposeTrope" icon={Sprout} onPress={() => openPanel('proposeTrope', id)}>
        {t('Propose a trope')}
      </MoveMenuItem>
      <MoveMenuItem on={sheet} move="createMinion" icon={UserPlus} onPress={() => openPanel('minion', id)}>
        {t('Add a minion')}
      </MoveMenuItem>
      <HealthMenuItems character={character} />
    </>
  )
}
