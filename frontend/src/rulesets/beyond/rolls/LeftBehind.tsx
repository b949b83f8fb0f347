import { RotateCcw } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { showOnStage } from '~/table/navigation'
import { Button } from '~/ui/Button'

import { hasSecondChance, showInTray } from './spotlight'

/** A failure that left the stage with its scene, and that a Hero Point could still undo. */
export function LeftBehind() {
  const rolls = useEntities('Roll', (roll) => roll.leftBehind && hasSecondChance(roll))
  function show(id: string) {
    showInTray(id)
    showOnStage()
  }
  return rolls.map(({ id, attempt }) => (
    <Button key={id} size="sm" variant="quiet" icon={RotateCcw} onPress={() => show(id)}>
      {attempt ? t('You can still undo: {attempt}', { attempt }) : t('You can still undo your last failure')}
    </Button>
  ))
}
