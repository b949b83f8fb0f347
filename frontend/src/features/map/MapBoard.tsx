import { ChevronDown, ChevronUp, List, Maximize2, Minimize2, X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { useStore } from 'zustand'

import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { useNavigation } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { useIsNarrow } from '~/ui/media'
import { recall, remember } from '~/ui/storage'
import { useBackToClose } from '~/ui/useBackToClose'

import { BoardContext, newBoard, takeUp } from './board'
import type { GameMap } from './entities'
import { lookAt, useLooking } from './looking'
import styles from './MapBoard.module.css'
import { MapList } from './MapList'
import { MapMenu } from './MapMenu'
import { RevealFoes, SelectionBar } from './SelectionBar'
import { fightersOn, useHasFight } from './sides'
import { TokenCard } from './TokenCard'
import { ToolOptions } from './ToolOptions'
import { AddToken, Tools, Zoom } from './Tools'
import { Viewport } from './Viewport'

function Preparing({ map }: { map: GameMap }) {
  const shown = useEntity('Map', (other) => !other.secret)
  const stop = () => lookAt(undefined)
  return (
    <div className={styles.preparing}>
      <p>{t('Only you see this map.')}</p>
      <MoveButton on={map} move="showMap" input={{ mapId: map.id }} size="sm" variant="primary" onDone={stop}>
        {t('Show the table')}
      </MoveButton>
      <Button size="sm" icon={X} label={shown ? t('Back to the table’s map') : t('Close')} onPress={stop} />
    </div>
  )
}

/** One map on the stage, with its tools. Give it the map's id as its key. */
export default function MapBoard({ map }: { map: GameMap }) {
  const [board] = useState(newBoard)
  const [isList, setList] = useState(() => recall<boolean>('map:list') ?? false)
  // Null leaves it to the game, which makes the map fill the stage in a fight.
  const [wantsFull, setFull] = useDraft<boolean | null>(`map-fills-stage:${map.id}`, null)
  const hasFight = useHasFight(map)
  const isFull = wantsFull ?? hasFight
  const isFolded = useLooking((looking) => looking.isFolded)
  const isNarrow = useIsNarrow()
  const isOnScreen = useNavigation(({ pane }) => !isNarrow || pane === 'stage')
  useBackToClose(() => setFull(null), isFull && !hasFight && !isFolded && isOnScreen)
  const startsAligning = useLooking((looking) => looking.aligningId === map.id)
  const frame = useRef<HTMLElement>(null)
  const end = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (!startsAligning) return
    setList(false)
    takeUp(board, 'align')
    useLooking.setState({ aligningId: undefined })
  }, [board, startsAligning])

  // What has just grown, the map or a tool's options, may have done so out of sight.
  const tool = useStore(board, (state) => state.tool)
  useEffect(() => {
    if (isFull || tool !== 'move') frame.current?.scrollIntoView({ block: 'nearest' })
  }, [isFull, tool])

  const camera = useStore(board, (state) => state.camera)
  useEffect(() => {
    if (hasFight) camera?.closeIn(fightersOn(map.id))
  }, [camera, hasFight, map.id])

  function toggleList() {
    remember('map:list', !isList)
    setList(!isList)
  }

  return (
    <BoardContext value={board}>
      <section
        ref={frame}
        className={styles.board}
        aria-label={t('Map')}
        data-entity="map"
        data-secret={map.secret || undefined}
        data-size={isFolded ? 'folded' : isFull ? 'full' : 'usual'}
      >
        <header className={styles.head}>
          <h3 dir="auto">{map.name}</h3>
          {!isFolded && (
            <>
              <Button size="sm" icon={List} label={t('Show as a list')} aria-pressed={isList} onPress={toggleList} />
              <Button
                size="sm"
                icon={isFull ? Minimize2 : Maximize2}
                label={isFull ? t('Make the map smaller') : t('Make the map larger')}
                onPress={() => setFull(isFull === hasFight ? !isFull : null)}
              />
            </>
          )}
          <MapMenu map={map} />
          <Button
            size="sm"
            className={styles.fold}
            icon={isFolded ? ChevronDown : ChevronUp}
            label={isFolded ? t('Unfold the map') : t('Fold the map')}
            onPress={() => useLooking.setState({ isFolded: !isFolded })}
          />
        </header>
        {map.secret && <Preparing map={map} />}
        <div className={styles.window} hidden={isFolded}>
          <div hidden={isList}>
            <Button size="sm" className={styles.skip} onPress={() => end.current?.focus()}>
              {t('Skip the tokens')}
            </Button>
            <Viewport map={map} />
            <Zoom />
            <RevealFoes map={map} />
            <SelectionBar map={map} />
          </div>
          {isList && <MapList map={map} />}
        </div>
        <div ref={end} tabIndex={-1} className={styles.tools} hidden={isFolded}>
          {!isList && <Tools map={map} />}
          <AddToken map={map} />
        </div>
        <div className={styles.underTools} hidden={isFolded}>
          {!isList && <ToolOptions map={map} />}
        </div>
      </section>
      <TokenCard map={map} />
    </BoardContext>
  )
}
