import type { Extension } from '~/table/game'

import { RoundCounter } from './RoundCounter'
import { TurnBadge } from './TurnBadge'

export default { inPreview: true, BesideWaits: RoundCounter, PartyDetails: TurnBadge } satisfies Extension
