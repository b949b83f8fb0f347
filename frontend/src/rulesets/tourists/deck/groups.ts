import { t } from '~/i18n'

import type { Face } from '../cards/faces'
import { suitMeaning, suitName, SUITS } from '../cards/words'

/** A deck by suit, then the Triumphs by number, then the Excuse. */
export function groupsOf(faces: readonly Face[]) {
  const rank = (face: Face) => face.triumph ?? Number.MAX_SAFE_INTEGER
  return [
    ...SUITS.map((suit) => ({
      id: suit as string,
      suit,
      name: suitName(suit),
      meaning: suitMeaning(suit),
      faces: faces.filter((face) => face.suit === suit),
    })),
    {
      id: 'TRIUMPHS',
      suit: undefined,
      name: t('Triumphs'),
      meaning: t('The great turns of a journey, and the Excuse'),
      faces: faces.filter((face) => !face.suit).sort((one, other) => rank(one) - rank(other)),
    },
  ]
}
