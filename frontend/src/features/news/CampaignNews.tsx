import { Hourglass } from 'lucide-react'
import { useEffect } from 'react'

import { SeatNewsDocument, type SeatNewsQuery } from '~/api/generated/features/news/news'
import { useQuery } from '~/api/useQuery'
import { useTitleCount, useTitleDot } from '~/app/useTitle'
import { useAccountRevision } from '~/features/account/useAccount'
import { t } from '~/i18n'
import { Badge } from '~/ui/Badge'

import { countInWords } from './words'

const ASK_EVERY_MS = 60_000

type SeatNews = NonNullable<SeatNewsQuery['me']>['seatNews']

const waitsIn = (news: SeatNews) => news.reduce((sum, seat) => sum + seat.waitCount, 0)

/** Your seats at one table read mostly the same entries, so the one that you last used speaks for them all. */
function unreadAt(campaignId: string, news: SeatNews) {
  const counts = news.filter((seat) => seat.campaignId === campaignId).map((seat) => seat.worthReading)
  return counts.length ? Math.min(...counts) : 0
}

/** What there is for each of your seats. It keeps itself fresh, and marks the tab's title. */
export function useSeatNews(): SeatNews {
  const { data, reload } = useQuery(SeatNewsDocument, {}, useAccountRevision())
  useEffect(() => {
    const timer = setInterval(reload, ASK_EVERY_MS)
    const onVisibility = () => document.hidden || reload()
    document.addEventListener('visibilitychange', onVisibility)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', onVisibility)
    }
  }, [reload])

  const news = data?.me?.seatNews ?? []
  const waits = waitsIn(news)
  const hasUnread = news.some(({ campaignId }) => unreadAt(campaignId, news) > 0)
  useEffect(() => {
    useTitleCount.setState(waits, true)
    useTitleDot.setState(hasUnread, true)
    return () => {
      useTitleCount.setState(0, true)
      useTitleDot.setState(false, true)
    }
  }, [waits, hasUnread])
  return news
}

export function CampaignNews({ campaignId, news }: { campaignId: string; news: SeatNews }) {
  const count = waitsIn(news.filter((seat) => seat.campaignId === campaignId))
  const unread = unreadAt(campaignId, news)
  return (
    <>
      {count > 0 && (
        <Badge tone="accent" icon={Hourglass}>
          {t('{count, plural, one {# move waits for you} other {# moves wait for you}}', { count })}
        </Badge>
      )}
      {unread > 0 && <Badge tone="good">{countInWords(unread)}</Badge>}
    </>
  )
}
