import { t } from '~/i18n'

import { useBoardState } from './board'
import type { GameMap, Point } from './entities'
import { distance } from './geometry'
import styles from './Pointing.module.css'

export function lengthInWords(map: GameMap, from: Point, to: Point) {
  const cells = Math.round((distance(from, to) / map.cellSize) * 10) / 10
  return t('{cells, plural, one {# cell} other {# cells}}', { cells })
}

export function Ruler({ map }: { map: GameMap }) {
  const ruler = useBoardState((state) => state.ruler)
  if (!ruler) return null
  const [from, to] = ruler
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`
  return (
    <>
      <svg className={styles.ruler} aria-hidden>
        <path d={path} className={styles.halo} />
        <path d={path} className={styles.tape} />
        <path d={`M${from.x} ${from.y}h0M${to.x} ${to.y}h0`} className={styles.ends} />
      </svg>
      <div className={styles.spot} style={{ left: to.x, top: to.y }}>
        <output className={styles.tag}>{lengthInWords(map, from, to)}</output>
      </div>
    </>
  )
}
