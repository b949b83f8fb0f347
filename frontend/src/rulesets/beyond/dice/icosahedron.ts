// A d20 as geometry. x runs right, y down and z towards the eye; at rest, the first face looks at the eye, point up.
type Vector = [number, number, number]
type Point = [number, number]
type Face = [Vector, Vector, Vector]

const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
const scale = (a: Vector, k: number): Vector => [a[0] * k, a[1] * k, a[2] * k]
const sum = (...all: Vector[]) => all.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]])
const unit = (a: Vector) => scale(a, 1 / Math.sqrt(dot(a, a)))
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]

function corner(height: number, sixths: number): Vector {
  const [radius, angle] = [Math.sqrt(1 - height ** 2), (sixths * Math.PI) / 3]
  return [radius * Math.sin(angle), -radius * Math.cos(angle), height]
}

const top = (sixths: number) => corner(Math.sqrt((5 + 2 * Math.sqrt(5)) / 15), sixths)
const rim = (sixths: number) => corner((sixths % 2 ? 1 : -1) * Math.sqrt((5 - 2 * Math.sqrt(5)) / 15), sixths)

const NEAR_HALF: Face[] = [
  [top(0), top(2), top(4)],
  ...[0, 2, 4].flatMap((at): Face[] => [
    [rim(at + 1), top(at + 2), top(at)],
    [top(at), rim(at), rim(at + 1)],
    [top(at + 2), rim(at + 1), rim(at + 2)],
  ]),
]
const FACES = [...NEAR_HALF, ...NEAR_HALF.map(([a, b, c]): Face => [scale(a, -1), scale(c, -1), scale(b, -1)])]

/** One number from each pair that adds up to 21, highs and lows mixed. */
const SPREAD = [20, 2, 14, 8, 18, 4, 12, 6, 16, 10]

/** The number on each face when `value` is up. Opposite faces add up to 21, as on a real die. */
export function numbering(value: number) {
  const near = [value, ...SPREAD.filter((number) => number !== value && number !== 21 - value)]
  return [...near, ...near.map((number) => 21 - number)]
}

function turn(vector: Vector, axis: Vector, angle: number) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return sum(scale(vector, cos), scale(cross(axis, vector), sin), scale(axis, dot(axis, vector) * (1 - cos)))
}

const EYE = 7
const RADIUS = 47
const LIGHT = unit([-0.45, -0.7, 0.75])
const ROLL_AXIS = unit([-0.5, 1, 0.1])

const project = ([x, y, z]: Vector): Point => [(x * RADIUS * EYE) / (EYE - z), (y * RADIUS * EYE) / (EYE - z)]

/** The faces in sight, in a box from -50 to 50. `spin` runs from 1, as the die leaves the hand, to 0 at rest. */
export function facesInSight(spin: number) {
  return FACES.flatMap((face, index) => {
    const corners = face.map((vector) => turn(turn(vector, ROLL_AXIS, -11 * spin), [0, 0, 1], -3 * spin)) as Face
    const middle = scale(sum(...corners), 1 / 3)
    if (dot(middle, sum([0, 0, EYE], scale(middle, -1))) <= 0) return []
    const [a, b, c] = corners.map(project) as [Point, Point, Point]
    const [x, y] = [(a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3]
    // Lays upright text on the face, whose side is 56 units long in the text's own space.
    const matrix = [(b[0] - c[0]) / 56, (b[1] - c[1]) / 56, (x - a[0]) / 32.3, (y - a[1]) / 32.3, x, y]
    return [{ index, points: [a, b, c].join(' '), light: dot(unit(middle), LIGHT), matrix }]
  })
}
