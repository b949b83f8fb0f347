import type { Extension } from '~/table/game'

import { CopyMenuItem } from './CopyMenuItem'

export default {
  CharacterActions: ({ character: { id, name, seatId } }) => (seatId ? null : <CopyMenuItem id={id} name={name} />),
} satisfies Extension
