// Where a token's dots go, in hundredths of its width from its centre.

const RADIUS = 43
const LARGEST_DOT = 19
/** In dots: a pair, and the gap to the next. */
const SLOT_LENGTH = 2.3

/** The pairs run clockwise, centred on the top. The dots shrink once they would go all the way round. */
export function ringOf(slots: number) {
  const size = Math.min(LARGEST_DOT, (2 * Math.PI * RADIUS) / (slots * SLOT_LENGTH + 0.5))
  const at = (dots: number) => {
    const angle = (dots * size) / RADIUS
    return { x: RADIUS * Math.sin(angle), y: -RADIUS * Math.cos(angle) }
  }
  const pairs = Array.from({ length: slots }, (_, slot) => {
    const middle = (slot - (slots - 1) / 2) * SLOT_LENGTH
    return [at(middle - 0.5), at(middle + 0.5)] as const
  })
  return { size, pairs }
}
