import type { Extension } from '~/table/game'

import { SeatRequests } from './SeatRequests'

export default { Backdrop: SeatRequests } satisfies Extension
