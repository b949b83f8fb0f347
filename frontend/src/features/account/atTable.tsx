import type { Extension } from '~/table/game'

import { PasswordOffer } from './PasswordOffer'

export default { Banner: PasswordOffer } satisfies Extension
