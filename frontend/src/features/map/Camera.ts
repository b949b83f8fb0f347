// Pan, zoom and pinch, with no React render and no painting in between.
// The browser paints `world` once, at the scale that the camera last settled on. A gesture only moves and
// stretches `layer`, which holds that painting; when zooming stops, the world is painted again, sharp.
import { select, type Selection } from 'd3-selection'
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom'

import type { GameMap, Point } from './entities'
import { clamp, spanOf } from './geometry'

const SETTLE_AFTER_MS = 140
const MARGIN = 14
const LARGEST_CELL = 320
const SMALLEST_PLAYABLE_CELL = 36
const PLAYABLE_CELL = 48
const CLOSE_CELL = 72

interface Parts {
  viewport: HTMLElement
  layer: HTMLElement
  world: HTMLElement
  /** Whether a press that begins with this event pans. Two fingers and the wheel always do. */
  pansFrom: (event: MouseEvent | TouchEvent) => boolean
  /** Where to look at first, if the whole map would be too small to play on. */
  startAt: () => Point | undefined
  onSettled: (scale: number) => void
}

export class Camera {
  private readonly parts: Parts
  private readonly behaviour = zoom<HTMLElement, unknown>()
  private readonly selection: Selection<HTMLElement, unknown, null, undefined>
  private readonly observer = new ResizeObserver(() => this.resized())
  private map: GameMap
  private transform: ZoomTransform = zoomIdentity
  private size = { width: 0, height: 0 }
  private paintedScale = 1
  private settling?: ReturnType<typeof setTimeout>

  constructor(parts: Parts, map: GameMap) {
    this.parts = parts
    this.map = map
    this.selection = select(parts.viewport)
    this.behaviour
      .clickDistance(5)
      .touchable(true)
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .constrain((transform) => this.keptInView(transform))
      .filter((event) => event.type === 'wheel' || event.touches?.length > 1 || parts.pansFrom(event))
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => this.moved(transform))
    this.selection.call(this.behaviour).on('dblclick.zoom', null)
    this.observer.observe(parts.viewport)
  }

  dispose() {
    clearTimeout(this.settling)
    this.observer.disconnect()
    this.selection.on('.zoom', null)
  }

  follow(map: GameMap) {
    this.map = map
    this.limitZoom()
  }

  get scale() {
    return this.transform.k
  }

  get middle() {
    return this.size.width ? this.toMap(this.size.width / 2, this.size.height / 2) : undefined
  }

  /** The place on the map under a pointer. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }) {
    const { left, top } = this.parts.viewport.getBoundingClientRect()
    return this.toMap(clientX - left, clientY - top)
  }

  /** Whether that place is on the screen now, which it is not while the map is folded or its pane is away. */
  isShowing(point: Point) {
    return this.parts.viewport.clientWidth > 0 && this.frames(point, 0)
  }

  private frames({ x, y }: Point, margin: number) {
    const [left, top] = this.transform.apply([x, y])
    return left >= margin && top >= margin && left <= this.size.width - margin && top <= this.size.height - margin
  }

  reveal(point: Point) {
    if (!this.frames(point, PLAYABLE_CELL)) this.lookAt(point, this.scale)
  }

  fit() {
    this.lookAt({ x: this.map.width / 2, y: this.map.height / 2 }, this.fittingScale)
  }

  /** Zooms in on these places if the map is too small to play on, as far as keeps them all in view. */
  closeIn(points: readonly Point[]) {
    this.resized()
    const { cellSize } = this.map
    if (!this.size.width || !points.length || this.scale * cellSize >= PLAYABLE_CELL) return
    const [across, down] = [spanOf(points.map(({ x }) => x)), spanOf(points.map(({ y }) => y))]
    const margin = 3 * cellSize
    const fitting = Math.min(this.size.width / (across.length + margin), this.size.height / (down.length + margin))
    if (fitting > this.scale)
      this.lookAt({ x: across.middle, y: down.middle }, Math.min(fitting, CLOSE_CELL / cellSize))
  }

  /** The part of the map that is in view, by its middle. */
  get box() {
    const { middle, size, scale, map } = this
    const [width, height] = [Math.min(size.width / scale, map.width), Math.min(size.height / scale, map.height)]
    return middle && { x: clamp(middle.x, 0, map.width), y: clamp(middle.y, 0, map.height), width, height }
  }

  /** Shows all of that box, as large as this view allows. */
  show({ x, y, width, height }: Point & { width: number; height: number }) {
    this.resized()
    if (this.size.width) this.lookAt({ x, y }, Math.min(this.size.width / width, this.size.height / height))
  }

  zoomBy(factor: number) {
    this.selection.call(this.behaviour.scaleBy, factor)
  }

  /** In pixels of the screen. */
  panBy(x: number, y: number) {
    this.selection.call(this.behaviour.translateBy, -x / this.scale, -y / this.scale)
  }

  private get fittingScale() {
    const { width, height } = this.size
    return Math.max(0.001, Math.min((width - 2 * MARGIN) / this.map.width, (height - 2 * MARGIN) / this.map.height))
  }

  private toMap(left: number, top: number): Point {
    const [x, y] = this.transform.invert([left, top])
    return { x, y }
  }

  private lookAt({ x, y }: Point, scale: number) {
    const { width, height } = this.size
    // Where the map is larger than the view, show map and not the table beside it.
    const inside = (value: number, length: number, view: number) => {
      const half = Math.min(length, (view - 2 * MARGIN) / scale) / 2
      return view / 2 - clamp(value, half, length - half) * scale
    }
    const to = zoomIdentity.translate(inside(x, this.map.width, width), inside(y, this.map.height, height)).scale(scale)
    this.selection.call(this.behaviour.transform, to)
    this.settle()
  }

  /** The middle of the view never leaves the map, so the map cannot be lost. */
  private keptInView({ x, y, k }: ZoomTransform) {
    const [across, down] = [this.size.width / 2, this.size.height / 2]
    const left = clamp(x, across - this.map.width * k, across)
    return zoomIdentity.translate(left, clamp(y, down - this.map.height * k, down)).scale(k)
  }

  private limitZoom() {
    const fitting = this.fittingScale
    this.behaviour.scaleExtent([fitting * 0.6, Math.max(fitting * 2, LARGEST_CELL / this.map.cellSize)])
  }

  private resized() {
    const { clientWidth: width, clientHeight: height } = this.parts.viewport
    // A pane that is out of sight has no size, and keeps its view for later.
    if (!width || !height) return
    const before = this.middle
    const wasWhole = Math.abs(this.scale / this.fittingScale - 1) < 0.001
    this.size = { width, height }
    this.limitZoom()
    if (before) return this.lookAt(before, wasWhole ? this.fittingScale : this.scale)
    const start = this.fittingScale * this.map.cellSize < SMALLEST_PLAYABLE_CELL && this.parts.startAt()
    if (start) this.lookAt(start, PLAYABLE_CELL / this.map.cellSize)
    else this.fit()
  }

  private moved(transform: ZoomTransform) {
    if (transform.k !== this.transform.k) {
      clearTimeout(this.settling)
      this.settling = setTimeout(() => this.settle(), SETTLE_AFTER_MS)
    }
    this.transform = transform
    this.place()
  }

  private place() {
    // On whole pixels, the painting is copied and not blurred.
    const whole = (value: number) => Math.round(value * devicePixelRatio) / devicePixelRatio
    const { x, y, k } = this.transform
    this.parts.layer.style.transform = `translate(${whole(x)}px, ${whole(y)}px) scale(${k / this.paintedScale})`
  }

  private settle() {
    clearTimeout(this.settling)
    this.paintedScale = this.scale
    this.parts.world.style.transform = `scale(${this.scale})`
    this.place()
    this.parts.onSettled(this.scale)
  }
}
