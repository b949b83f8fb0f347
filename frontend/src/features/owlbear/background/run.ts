// The page that Owlbear keeps running out of sight. It draws health on tokens, and marks the button when a move waits.
import OBR from '@owlbear-rodeo/sdk'

import { askWithToken, campaignOfToken } from '~/api/currentToken'
import { SharedTableDocument } from '~/api/generated/table/live/frame'
import { TableDoorDocument } from '~/api/generated/table/table'
import { serverUrl } from '~/api/http'
import { useIsReachable } from '~/api/socket'
import { followReleases } from '~/app/releases'
import { t } from '~/i18n'
import { usePlugins } from '~/table/game'
import { followTable } from '~/table/live/follow'
import { entitiesOf } from '~/table/live/hooks'
import { emptyTable, useLiveTable } from '~/table/live/store'
import { loadGame } from '~/table/loadGame'

import { cutOff, followConnection, useConnection } from '../connection'
import { tellFrames } from '../frames'
import { followRoom, useRoom } from '../room'
import { drawDots } from './drawing'
import { oneAtATime } from './oneAtATime'

const TIE_MENU = 'app.ndt.extension/tie'

/** Follows the token's table until the signal ends it. */
async function followSeat(secret: string, signal: AbortSignal) {
  const campaignId = await campaignOfToken({ signal })
  const door = campaignId ? await askWithToken(TableDoorDocument, { campaignId }, { signal }) : undefined
  const campaign = door?.ok ? door.data.campaign : undefined
  if (signal.aborted) return
  if (!campaignId || !campaign) return cutOff(secret)
  const game = await loadGame(campaign.ruleset)
  if (signal.aborted) return
  usePlugins.setState({ game })
  const stop = followTable(game?.subscription ?? SharedTableDocument, campaignId, campaign.seat.id)
  const stopWatching = useLiveTable.subscribe(({ ended }) => ended && ended.code !== 'BAD_REQUEST' && cutOff(secret))
  signal.addEventListener('abort', () => {
    stopWatching()
    stop()
    useLiveTable.setState(emptyTable(), true)
  })
}

let shownCount: number | undefined

async function countWaits() {
  const { seatId } = useLiveTable.getState()
  const count = entitiesOf('Wait').filter((wait) => wait.waitsForSeatId === seatId).length
  if (count !== shownCount) await OBR.action.setBadgeText(count ? String(count) : undefined)
  shownCount = count
}

let hasMenu = false

async function offerTies() {
  const { seatId } = useLiveTable.getState()
  const isGm = entitiesOf('Seat').some(({ id, role }) => id === seatId && role === 'GM')
  const isWanted = isGm && !!usePlugins.getState().game?.token?.healthOf
  if (isWanted === hasMenu) return
  if (!isWanted) await OBR.contextMenu.remove(TIE_MENU)
  else {
    await OBR.contextMenu.create({
      id: TIE_MENU,
      icons: [
        {
          icon: serverUrl('owlbear/action.svg'),
          label: t('Tie to a character'),
          filter: {
            roles: ['GM'],
            every: [
              { key: 'type', value: 'IMAGE' },
              { key: 'layer', value: 'MAP', operator: '!=' },
            ],
          },
        },
      ],
      onClick: () => void OBR.action.open().then(() => tellFrames({ kind: 'showTokens' })),
    })
  }
  hasMenu = isWanted
}

export async function run() {
  followReleases()
  for (const job of [drawDots, countWaits, offerTies].map((each) => oneAtATime(each))) {
    for (const store of [useLiveTable, useRoom, useIsReachable]) store.subscribe(job)
  }
  let following: AbortController | undefined
  useConnection.subscribe(({ secret }, before) => {
    if (secret === before.secret) return
    following?.abort()
    following = new AbortController()
    if (secret) void followSeat(secret, following.signal)
  })
  followConnection()
  await followRoom()
}
