import { type ComponentProps, type ComponentType, useEffect, useState } from 'react'

import { SharedTableDocument } from '~/api/generated/table/live/frame'
import { TableDoorDocument } from '~/api/generated/table/table'
import { useQuery } from '~/api/useQuery'

import { type Extension, usePlugins } from './game'
import { Arriving } from './layout/Arriving'
import { Shut } from './layout/Shut'
import { followTable } from './live/follow'
import { useLiveTable } from './live/store'
import { loadGame } from './loadGame'
import { adoptReleasedText } from './moves/released'
import { caughtUp } from './moves/sending'
import { arriveAt } from './navigation'

const features = Object.entries(
  import.meta.glob<Extension>('../features/*/atTable.{ts,tsx}', { import: 'default', eager: true }),
)

const featuresAmong = (names?: readonly string[]) =>
  features.flatMap(([path, feature]) => (!names || names.some((name) => path.includes(`/${name}/`)) ? [feature] : []))

interface TablePageProps {
  campaignId: string
  asSeatId?: string
  Layout: ComponentType
  Closed?: ComponentType<ComponentProps<typeof Shut>>
  /** The folders of the features that the layout has room for. By default, all. */
  only?: readonly string[]
}

/** Finds the seat and the game, follows the table, and shows it from its first snapshot on. */
export default function TablePage({ campaignId, asSeatId, Layout, Closed = Shut, only }: TablePageProps) {
  const door = useQuery(TableDoorDocument, { campaignId, asSeatId })
  const [ruleset, seatId] = [door.data?.campaign?.ruleset, door.data?.campaign?.seat.id]
  const [isFollowing, setFollowing] = useState(false)
  const [failure, setFailure] = useState<unknown>()
  const isReady = useLiveTable((table) => table.snapshots > 0)
  const ended = useLiveTable((table) => table.ended)

  useEffect(() => {
    if (!ruleset || !seatId) return
    let isWanted = true
    let stop: (() => void) | undefined
    adoptReleasedText(campaignId, seatId)
    // Before the table is shown, so that its forms open as those moves left them.
    Promise.all([loadGame(ruleset), caughtUp(seatId)]).then(([game]) => {
      if (!isWanted) return
      const isPreview = asSeatId && asSeatId !== seatId
      const shown = featuresAmong(only).filter(({ inPreview }) => inPreview || !isPreview)
      usePlugins.setState({ game, extensions: game ? [game, ...shown] : shown })
      arriveAt(seatId)
      stop = followTable(game?.subscription ?? SharedTableDocument, campaignId, seatId, asSeatId)
      setFollowing(true)
    }, setFailure)
    return () => {
      isWanted = false
      stop?.()
    }
  }, [campaignId, ruleset, seatId, asSeatId, only])

  if (failure) throw failure
  if (door.error || door.data?.campaign === null) return <Closed campaignId={campaignId} reason={door.error} />
  if (isFollowing && ended) return <Closed campaignId={campaignId} reason={ended} wasSeated />
  return isFollowing && isReady ? <Layout /> : <Arriving />
}
