import { Plus, Swords, Zap } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useEntity } from '~/table/live/hooks'
import { makeMove, offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel, showOnStage } from '~/table/navigation'
import { Badge } from '~/ui/Badge'
import { Row } from '~/ui/Layout'

import { Card } from '../cards/Card'
import { SuitSign } from '../cards/SuitSign'
import { SETTING_ID, TRAY_ID } from '../entities'
import { startPlaying } from '../hand/playing'
import styles from './Sheet.module.css'

const MOST_BACKS = 6

/** Under a PC's name in the party: their Attributes, and how many cards they hold. */
export function AtAGlance({ character }: { character: Character }) {
  const sheet = useEntity('TouristSheet', ({ characterId }) => characterId === character.id)
  const sleeve = useEntity('Sleeve', ({ characterId }) => characterId === character.id)
  const isGm = offers(useEntity('Tray', TRAY_ID), 'drawTray')
  if (!sheet) return null
  if (!sleeve)
    return (
      <Row>
        <Badge>{t('Being made')}</Badge>
      </Row>
    )
  return (
    <>
      {sheet.attributeScores.length > 0 && (
        <ul className={styles.scores} aria-label={t('Attributes')}>
          {sheet.attributeScores.map(({ suit, score, word }) => (
            <li key={suit} title={word ?? undefined}>
              <SuitSign suit={suit} />
              {score}
            </li>
          ))}
        </ul>
      )}
      <div className={styles.glance}>
        {sleeve.cardCount > 0 && (
          <span className={styles.backs}>
            {Array.from({ length: Math.min(sleeve.cardCount, MOST_BACKS) }, (_, index) => (
              <img key={index} src="deck/back.svg" alt="" />
            ))}
          </span>
        )}
        {isGm && sleeve.runningLow ? (
          <Badge tone="warn">
            {t('{count, plural, =0 {No cards} one {Only # card} other {Only # cards}}', { count: sleeve.cardCount })}
          </Badge>
        ) : (
          t('{count, plural, =0 {No cards} one {# card} other {# cards}}', { count: sleeve.cardCount })
        )}
        {character.presence === 'PRESENT' && <CompelAtOnce character={character} isUrgent={sleeve.runningLow} />}
      </div>
      {isGm && sleeve.cards.length > 0 && (
        <Row gap={1}>
          {sleeve.cards.map((card) => (
            <Card key={card.key} card={card} size="xs" />
          ))}
        </Row>
      )}
    </>
  )
}

/** For the GM: aims a Compel at this PC, drawing the tray if it is empty. */
export function CompelAtOnce({ character, isUrgent }: { character: Character; isUrgent: boolean }) {
  const tray = useEntity('Tray', TRAY_ID)
  async function aim() {
    if (!tray?.cardCount && !(await makeMove('drawTray', {})).ok) return
    startPlaying({ target: { kind: 'compel', holderId: character.id } })
    showOnStage()
  }
  return (
    <MoveButton
      on={tray}
      move="drawTray"
      size="sm"
      variant={isUrgent && !refusalOf(tray, 'drawTray') ? 'secondary' : 'quiet'}
      icon={Zap}
      aria-label={t('Compel {name}', { name: character.name })}
      onPress={aim}
    >
      {t('Compel')}
    </MoveButton>
  )
}

export function CharacterActions({ character }: { character: Character }) {
  const sheet = useEntity('TouristSheet', ({ characterId }) => characterId === character.id)
  const setting = useEntity('Setting', SETTING_ID)
  if (character.presence === 'RETIRED') return null
  return (
    <>
      <MoveMenuItem
        on={sheet}
        move="startChallenge"
        icon={Swords}
        onPress={() => openPanel('frameChallenge', character.id)}
      >
        {t('Start a Challenge')}
      </MoveMenuItem>
      <MoveMenuItem
        on={sheet ?? setting}
        move="addAspect"
        icon={Plus}
        onPress={() => openPanel('addAspect', character.id)}
      >
        {t('Add an Aspect')}
      </MoveMenuItem>
    </>
  )
}
