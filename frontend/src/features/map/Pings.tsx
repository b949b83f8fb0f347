import { useEffect, useEffectEvent, useState } from 'react'

import { MapSignalsDocument } from '~/api/generated/features/map/map'
import { subscribe } from '~/api/socket'
import { t } from '~/i18n'
import { entitiesOf } from '~/table/live/hooks'
import { whereAmI } from '~/table/live/store'
import { announce } from '~/ui/announce'
import { toast } from '~/ui/toast'

import { useBoard } from './board'
import type { GameMap, Point } from './entities'
import { cellName } from './geometry'
import { heardDrag } from './holds'
import { lookAt } from './looking'
import styles from './Pointing.module.css'

const PING_MS = 3000

interface Ping extends Point {
  seatId: string
  name: string
  at: number
}

/** Hears the map's passing signals: it hands drags to the tokens, and draws each seat's latest ping. */
export function Pings({ map }: { map: GameMap }) {
  const board = useBoard()
  const [pings, setPings] = useState<Ping[]>([])

  const onPing = useEffectEvent((seatId: string, { x, y }: Point) => {
    const name = entitiesOf('Seat').find((seat) => seat.id === seatId)?.name ?? ''
    const ping = { seatId, name, x, y, at: performance.now() }
    const isRepeat = pings.some((other) => other.seatId === seatId)
    setPings((pings) => [...pings.filter((other) => other.seatId !== seatId), ping])
    setTimeout(() => setPings((pings) => pings.filter((other) => other !== ping)), PING_MS)

    const { camera } = board.getState()
    const words = t('{name} points at {cell}.', { name, cell: cellName(map, ping) })
    if (isRepeat || camera?.isShowing(ping)) return announce(words)
    const look = () => {
      lookAt(map.secret ? map.id : undefined)
      requestAnimationFrame(() => camera?.reveal(ping))
    }
    toast(words, { action: { label: t('Look'), onPress: look } })
  })

  useEffect(
    () =>
      subscribe(MapSignalsDocument, whereAmI(), {
        onData({ tableSignalled: heard }) {
          if (heard.__typename === 'TokenDragged') heardDrag(heard.subjectId, heard)
          if (heard.__typename === 'MapPinged' && heard.subjectId === map.id) onPing(heard.seatId, heard)
        },
      }),
    [map.id],
  )

  return pings.map(({ seatId, name, x, y, at }) => (
    <div key={`${seatId}:${at}`} className={styles.spot} style={{ left: x, top: y }} data-ping aria-hidden>
      <span className={styles.ring} />
      <span className={styles.ring} />
      <bdi className={styles.tag}>{name}</bdi>
    </div>
  ))
}
