import { Sprout } from 'lucide-react'

import { t } from '~/i18n'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { Obstacle, useObstacle } from '~/table/forms/Obstacle'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useEntities } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'

import { AspectCards } from '../aspects/AspectCard'
import { oldestFirst, type TouristSheet } from '../entities'
import { Attributes } from './Attributes'
import { Progression } from './Progression'

const mayProgress = (sheet: TouristSheet) =>
  offers(sheet, 'swapAttributes') && sheet.swapsLeft + sheet.rewordingsLeft > 0

/** Points out the changes that this break allows, which lie at the foot of a long sheet. */
export function BetweenSessions() {
  const sheets = useEntities('TouristSheet', mayProgress)
  const characters = useEntities('Character', ({ id }) => sheets.some(({ characterId }) => characterId === id))
  return characters.map(({ id, name }) => (
    <Button key={id} size="sm" icon={Sprout} onPress={() => openPanel('progression', id)}>
      {characters.length > 1 ? t('Progression of {name}', { name }) : t('Progression')}
    </Button>
  ))
}

export function ProgressionDialog({ subjectId, onClose }: PanelProps) {
  const character = useSubject('Character', subjectId)
  const sheet = useSubject('TouristSheet', ({ characterId }) => characterId === subjectId)
  const aspects = [...useEntities('Aspect', ({ holderId }) => holderId === subjectId)].sort(oldestFirst)
  const obstacle = useObstacle({ on: sheet, move: 'swapAttributes' })
  if (!character || !sheet) return <GoneDialog onClose={onClose} />
  return (
    <Dialog
      title={character.name}
      onClose={onClose}
      notice={!offers(sheet, 'swapAttributes') && <Obstacle>{obstacle}</Obstacle>}
    >
      <Attributes sheet={sheet} />
      <Progression sheet={sheet} />
      <AspectCards aspects={aspects} />
    </Dialog>
  )
}
