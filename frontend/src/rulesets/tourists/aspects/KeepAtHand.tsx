import { Pin } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { keepAtHand } from '~/table/live/lookUp'
import { showOnStage } from '~/table/navigation'
import { Button } from '~/ui/Button'

/** Brings the Aspects of something that is off stage within reach of a Compel or a Trick. */
export function KeepAtHand({ id }: { id: string }) {
  if (!useEntities('Aspect', ({ holderId }) => holderId === id).length) return null
  function keep() {
    keepAtHand(id)
    showOnStage()
  }
  return (
    <Button variant="primary" icon={Pin} onPress={keep}>
      {t('Put its Aspects on my board')}
    </Button>
  )
}
