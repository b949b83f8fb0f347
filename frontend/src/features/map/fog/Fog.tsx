// The two layers of a fogged map: the tiles that a player gets in place of its picture, and the fog over them.
import { memo, useEffect, useState } from 'react'

import { useEntities, useIsGm } from '~/table/live/hooks'
import { useMedia } from '~/ui/media'

import type { FogTile, GameMap } from '../entities'
import viewport from '../Viewport.module.css'
import styles from './Fog.module.css'

type Copy = 'smallUrl' | 'mediumUrl' | 'fullUrl'

const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 30_000
/** More would take the memory of the map's full copy, which closes the page on many phones. */
const MOST_PIXELS_ON_A_PHONE = 4096 * 4096

/** One that fails leaves fog in its place, and is asked for again. */
function TileImage({ tile, source, isLazy }: { tile: FogTile; source: string; isLazy?: boolean }) {
  const [tries, setTries] = useState(0)
  const [failed, setFailed] = useState<string>()
  useEffect(() => {
    if (failed !== source) return
    const retry = () => {
      setFailed(undefined)
      setTries(tries + 1)
    }
    const timer = setTimeout(retry, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** tries))
    return () => clearTimeout(timer)
  }, [failed, source, tries])
  if (failed === source) return null
  // One pixel of the screen more, or a hairline would show between neighbours.
  const [width, height] = [tile.width, tile.height].map((length) => `calc(${length}px + var(--pixel))`)
  return (
    <img
      loading={isLazy ? 'lazy' : undefined}
      src={source}
      style={{ left: tile.left, top: tile.top, width, height }}
      alt=""
      draggable={false}
      onError={() => setFailed(source)}
    />
  )
}

/** The small copy stays under a finer one, which the browser fetches only when it comes near the screen. */
const Tile = memo(function Tile({ tile, copy }: { tile: FogTile; copy: Copy }) {
  if (!tile.tilePicture) return null
  return (
    <>
      <TileImage tile={tile} source={tile.tilePicture.smallUrl} />
      {copy !== 'smallUrl' && <TileImage tile={tile} source={tile.tilePicture[copy]} isLazy />}
    </>
  )
})

const useTiles = (map: GameMap) => useEntities('FogTile', (tile) => tile.mapId === map.id)

export function RevealedPicture({ map, scale }: { map: GameMap; scale: number }) {
  const tiles = useTiles(map)
  const pixels = tiles.reduce((sum, tile) => sum + tile.width * tile.height, 0)
  const hasRoom = useMedia('(pointer: fine)') || pixels <= MOST_PIXELS_ON_A_PHONE
  const density = scale * devicePixelRatio
  const copy = density > 0.55 && hasRoom ? 'fullUrl' : density > 0.27 ? 'mediumUrl' : 'smallUrl'
  return (
    <div className={`${viewport.sheet} ${styles.tiles}`} data-fog="tiles">
      {tiles.map((tile) => (
        <Tile key={tile.id} tile={tile} copy={copy} />
      ))}
    </div>
  )
}

/** Opaque for players, and a veil for the GM. It is one path, so that no seam shows between tiles. */
export function Fog({ map }: { map: GameMap }) {
  const isGm = useIsGm()
  const holes = useTiles(map).map((tile) => tile.revealed)
  return (
    <svg className={viewport.sheet} aria-hidden data-fog={isGm ? 'veil' : 'cover'}>
      <path className={isGm ? styles.veil : styles.cover} d={`M0 0H${map.width}V${map.height}H0Z${holes.join('')}`} />
    </svg>
  )
}
