import { useEffect, useState } from 'react'

import { useIsGm } from '~/table/live/hooks'
import { useMedia } from '~/ui/media'

import { useBoardState } from './board'
import type { GameMap, Grid } from './entities'
import { Fog, RevealedPicture } from './fog/Fog'
import { FogGuides } from './fog/FogGuides'
import styles from './Viewport.module.css'

const MEDIUM_SIDE = 3072
const SMALLEST_CELL_WITH_LINES = 6

function gridLines({ width, height }: GameMap, { cellSize, offsetX, offsetY }: Grid) {
  let path = ''
  for (let x = offsetX % cellSize; x <= width; x += cellSize) path += `M${x.toFixed(2)} 0V${height}`
  for (let y = offsetY % cellSize; y <= height; y += cellSize) path += `M0 ${y.toFixed(2)}H${width}`
  return path
}

/** The last of these addresses that has loaded, so that a coarser copy stays until a finer one is ready. */
function useLoaded(first: string, wanted: string) {
  const [loaded, setLoaded] = useState(first)
  useEffect(() => {
    const image = new Image()
    image.onload = () => setLoaded(wanted)
    image.src = wanted
    return () => void (image.onload = null)
  }, [wanted])
  return loaded
}

function Picture({ urls, sideOnScreen }: { urls: NonNullable<GameMap['background']>; sideOnScreen: number }) {
  // The full copy takes a quarter of a gigabyte to draw, which would close the page on many phones.
  const hasRoom = useMedia('(pointer: fine)')
  const needsFull = hasRoom && sideOnScreen * devicePixelRatio > MEDIUM_SIDE * 1.25
  const source = useLoaded(urls.smallUrl, needsFull ? urls.fullUrl : urls.mediumUrl)
  return <img className={styles.sheet} src={source} alt="" draggable={false} />
}

/** A map's picture, its grid and its fog. */
export function Ground({ map, scale }: { map: GameMap; scale: number }) {
  const grid = useBoardState((state) => state.trialGrid) ?? map
  const isInTiles = !useIsGm() && map.fogged
  const isFogInHand = useBoardState((state) => state.tool === 'fog')
  return (
    <>
      {map.background && isInTiles && <RevealedPicture map={map} scale={scale} />}
      {map.background && !isInTiles && (
        <Picture urls={map.background} sideOnScreen={Math.max(map.width, map.height) * scale} />
      )}
      {grid.gridKind === 'SQUARE' && grid.cellSize * scale >= SMALLEST_CELL_WITH_LINES && (
        <svg className={styles.sheet} aria-hidden>
          <path className={styles.grid} d={gridLines(map, grid)} />
        </svg>
      )}
      {map.fogged && <Fog map={map} />}
      {map.fogged && !isInTiles && isFogInHand && <FogGuides map={map} />}
    </>
  )
}
