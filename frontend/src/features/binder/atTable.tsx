import type { Extension } from '~/table/game'

import { useTakeMapsFromTheBinder } from './otherWindow'
import { SceneDialog } from './SceneDialog'

function FollowTheOtherWindow() {
  useTakeMapsFromTheBinder()
  return null
}

export default {
  Overlay: FollowTheOtherWindow,
  panels: [{ id: 'scene', looksUpSubject: true, Component: SceneDialog }],
} satisfies Extension
