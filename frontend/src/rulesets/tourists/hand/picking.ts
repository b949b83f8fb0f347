// How Aspects and the cards of a Challenge answer a card that is being played, by a press or by a drop.
import type { DragEvent, HTMLAttributes } from 'react'

import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'

import type { Aspect, Challenge, TableCard } from '../entities'
import { reaches, usePlay, whyNotCover } from './hands'
import { choose } from './playing'

const CARD_TYPE = 'application/x-ndt-card'

export interface Picking {
  onPick?: () => void
  isPicked?: boolean
  refusal?: string
  note?: string
  drop?: HTMLAttributes<HTMLElement>
}

export function dragOf(cardKey: string) {
  return { draggable: true, onDragStart: (event: DragEvent) => event.dataTransfer.setData(CARD_TYPE, cardKey) }
}

function dropFor(onCard: (cardKey: string) => void): HTMLAttributes<HTMLElement> {
  return {
    onDragOver: (event) => event.dataTransfer.types.includes(CARD_TYPE) && event.preventDefault(),
    onDrop(event) {
      const cardKey = event.dataTransfer.getData(CARD_TYPE)
      if (!cardKey) return
      event.preventDefault()
      onCard(cardKey)
    },
  }
}

export function useAspectPicking() {
  const play = usePlay()
  const dealt = useEntities('Challenge', ({ challengeState }) =>
    ['DEALT', 'DRAWING', 'STOPPED'].includes(challengeState),
  )
  return ({ id }: Aspect): Picking => ({
    onPick: play.card && play.hand?.kind !== 'held' ? () => choose({ aspectId: id }) : undefined,
    isPicked: !!play.card && play.aspect?.id === id,
    note: dealt.some(({ usedAspectIds }) => usedAspectIds.includes(id)) ? t('Used in a Trick') : undefined,
    drop: dropFor((cardKey) => choose({ cardKey, aspectId: id })),
  })
}

export function useCoverPicking(challenge: Challenge) {
  const { hand, aspect, target } = usePlay()
  return (top: TableCard): Picking => {
    const here = { kind: 'cover', challengeId: challenge.id, cardKey: top.key } as const
    const drop = dropFor((cardKey) => choose({ cardKey, target: here }))
    const isPicked = target?.kind === 'cover' && target.cardKey === top.key
    if (!hand || !reaches(hand, challenge)) return { drop, isPicked }
    return { drop, isPicked, onPick: () => choose({ target: here }), refusal: whyNotCover(hand, challenge, aspect?.id) }
  }
}
