import { Feather } from 'lucide-react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntities, useEntity } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'

import type { Challenge } from '../entities'
import { Aftermath } from './Aftermath'

/** Results that left the stage with their scene before anyone told them. */
export function Untold() {
  const untold = useEntities('Challenge', (it) => it.leftBehind && !it.narration && offers(it, 'narrateChallenge'))
  return untold.map((challenge) => <TellButton key={challenge.id} challenge={challenge} />)
}

function TellButton({ challenge }: { challenge: Challenge }) {
  const name = useEntity('Character', challenge.characterId)?.name ?? ''
  return (
    <Button size="sm" variant="quiet" icon={Feather} onPress={() => openPanel('untold', challenge.id)}>
      {t('Still untold: {name}', { name })}
    </Button>
  )
}

export function UntoldDialog({ subjectId, onClose }: PanelProps) {
  const challenge = useEntity('Challenge', subjectId)
  if (!challenge) return null
  return (
    <Dialog title={t('From an earlier scene')} onClose={onClose}>
      <Aftermath challenge={challenge} />
    </Dialog>
  )
}
