// A token's health as Owlbear's shapes, drawn like the dots at the table: a pair in a dark housing for each injury slot.
import { buildPath, buildShape, Command, type Image, type Item, Math2, type Vector2 } from '@owlbear-rodeo/sdk'

import type { TokenHealth } from '~/table/game'

export const DOTS_PREFIX = 'app.ndt.extension/dots/'

const CREAM = '#f6eedb'
const HOUSING = '#474c5d'
const FILLS = { unhurt: '#0b0f1d', bruised: '#f5d920', injured: '#ec2a16', down: '#0b0f1d' }
const STATES = ['unhurt', 'bruised', 'injured'] as const
const DOTS_IN_A_CELL = 7
/** Between two slots, in dots. */
const GAP = 0.2

/** The middle and the size of the token's picture, in the scene's units. */
function boundsOf({ image, grid, position, rotation, scale }: Image, cell: number) {
  const toScene = Math2.multiply(scale, cell / grid.dpi)
  const middle = Math2.multiply(Math2.subtract({ x: image.width / 2, y: image.height / 2 }, grid.offset), toScene)
  return {
    centre: Math2.rotate(Math2.add(position, middle), position, rotation),
    width: Math.abs(image.width * toScene.x),
    height: Math.abs(image.height * toScene.y),
  }
}

/** The dots of each housing. A knockout is always seen, so with no slots to show it is one crossed dot. */
function groupsOf({ slots, isDown }: TokenHealth): (keyof typeof FILLS)[][] {
  if (!slots) return isDown ? [['down']] : []
  return slots.map((bruises) => [0, 1].map((side) => STATES[side < bruises ? bruises : 0] ?? 'injured'))
}

/**
 * Rows along the token's upper edge. An item's id names all of its look, so a change of look replaces the item, and
 * only its place is ever updated. Dots that may be out of date are faded.
 */
export function dotsOn(token: Image, health: TokenHealth, { cell, isStale }: { cell: number; isStale: boolean }) {
  const { centre, width, height } = boundsOf(token, cell)
  const size = Math.min(cell, Math.max(width, cell / 2)) / DOTS_IN_A_CELL
  const opacity = isStale ? 0.4 : 1
  const groups = groupsOf(health)
  const inARow = Math.max(3, Math.floor(width / (size * (2 + GAP))))

  const attached = (item: Item, name: string, place: string, position: Vector2, zIndex: number): Item => ({
    ...item,
    id: `${DOTS_PREFIX}${token.id}/${place}/${name}/${size.toFixed(1)}/${opacity}`,
    name,
    position,
    zIndex,
    layer: 'ATTACHMENT',
    attachedTo: token.id,
    visible: token.visible,
    locked: true,
    disableHit: true,
    disableAutoZIndex: true,
    disableAttachmentBehavior: ['ROTATION', 'SCALE', 'LOCKED', 'COPY'],
  })
  const paint = (fillColor: string, strokeColor: string, strokeWidth: number) => ({
    fillColor,
    fillOpacity: opacity,
    strokeColor,
    strokeOpacity: opacity,
    strokeWidth,
    strokeDash: [],
  })
  const arm = size / 5

  return groups.flatMap((states, index) => {
    const [row, column] = [Math.floor(index / inARow), index % inARow]
    const pitch = size * (states.length + GAP)
    const rowWidth = Math.min(inARow, groups.length - row * inARow) * pitch - size * GAP
    // A rectangle is placed by its corner, and a circle by its centre.
    const corner = { x: centre.x - rowWidth / 2 + column * pitch, y: centre.y - height / 2 + row * size * (1 + GAP) }
    const housing = buildShape()
      .width(size * states.length)
      .height(size)
      .style(paint(HOUSING, HOUSING, size / 10))
    const dots = states.flatMap((state, side) => {
      const [place, at] = [`${index}.${side}`, Math2.add(corner, { x: size * (side + 0.5), y: size / 2 })]
      const across = size * (state === 'unhurt' ? 0.7 : 0.85)
      const dot = buildShape()
        .shapeType('CIRCLE')
        .width(across)
        .height(across)
        .style(paint(FILLS[state], CREAM, size / 16))
      const cross = buildPath()
        .commands([
          [Command.MOVE, -arm, -arm],
          [Command.LINE, arm, arm],
          [Command.MOVE, arm, -arm],
          [Command.LINE, -arm, arm],
        ])
        .style(paint('#ffffff', '#ffffff', size / 8))
      const isCrossed = state === 'injured' || state === 'down'
      return [
        attached(dot.build(), state, place, at, 2),
        ...(isCrossed ? [attached(cross.build(), 'cross', place, at, 3)] : []),
      ]
    })
    return [attached(housing.build(), 'housing', `${index}x${states.length}`, corner, 1), ...dots]
  })
}
