import { useEntity } from '~/table/live/hooks'

import { TrickDialog } from '../challenge/TrickDialog'
import { CompelDialog } from '../compel/CompelDialog'
import { usePlay } from './hands'

/** Once a card has its Aspect and its target, asks for the story. */
export function PlayDialogs() {
  const { hand, card, aspect, target } = usePlay()
  const challenge = useEntity('Challenge', target?.kind === 'cover' ? target.challengeId : null)
  if (!hand || !card || !aspect || !target) return null
  if (target.kind === 'compel')
    return <CompelDialog hand={hand} card={card} aspect={aspect} holderId={target.holderId} />
  return (
    challenge && (
      <TrickDialog hand={hand} card={card} aspect={aspect} challenge={challenge} coveredKey={target.cardKey} />
    )
  )
}
