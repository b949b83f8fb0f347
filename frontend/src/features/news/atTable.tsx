import type { Extension } from '~/table/game'

import { SinceYouWereAway } from './SinceYouWereAway'

export default { Banner: SinceYouWereAway } satisfies Extension
