// Keeps the dots in the scene in step with the table. They are local items, so each person draws their own seat's view.
import OBR, { type Item } from '@owlbear-rodeo/sdk'

import { useIsReachable } from '~/api/socket'
import { usePlugins } from '~/table/game'
import { entitiesOf } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'

import { useRoom } from '../room'
import { readTies } from '../ties'
import { DOTS_PREFIX, dotsOn } from './dots'

async function wantedItems() {
  const { images, cell, isGm } = useRoom.getState()
  const table = useLiveTable.getState()
  const healthOf = usePlugins.getState().game?.token?.healthOf
  const isStale = table.isBroken || !useIsReachable.getState()
  // A GM's seat may be connected in a window that has a player's role, such as one that is cast to a television.
  const characters = entitiesOf('Character', table).filter(({ secret }) => isGm || !secret)
  const ties = await readTies(
    images,
    characters.map(({ id }) => id),
  )
  return images.flatMap((token) => {
    const characterId = ties.get(token.id)
    const health = characterId && (isGm || token.visible) && healthOf?.(characterId, table)
    if (!health) return []
    return dotsOn(token, { ...health, slots: health.isHidden && !isGm ? null : health.slots }, { cell, isStale })
  })
}

const isInPlace = (item: Item, wanted: Item) =>
  item.visible === wanted.visible &&
  Math.hypot(item.position.x - wanted.position.x, item.position.y - wanted.position.y) < 0.5

export async function drawDots() {
  if (!useRoom.getState().hasScene) return
  const wanted = new Map((await wantedItems()).map((item) => [item.id, item]))
  const drawn = await OBR.scene.local.getItems(({ id }) => id.startsWith(DOTS_PREFIX))
  const drawnIds = new Set(drawn.map(({ id }) => id))

  const unwanted = [...drawnIds].filter((id) => !wanted.has(id))
  const missing = [...wanted.values()].filter(({ id }) => !drawnIds.has(id))
  const misplaced = drawn.filter((item) => !isInPlace(item, wanted.get(item.id) ?? item))
  if (unwanted.length) await OBR.scene.local.deleteItems(unwanted)
  if (missing.length) await OBR.scene.local.addItems(missing)
  await OBR.scene.local.updateItems(misplaced, (items) => {
    for (const item of items) {
      const { position, visible } = wanted.get(item.id) ?? item
      Object.assign(item, { position, visible })
    }
  })
}
