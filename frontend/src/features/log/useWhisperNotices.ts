import { useEffect } from 'react'

import { t } from '~/i18n'
import { useMySeat } from '~/table/live/hooks'
import { onUnseenEntry } from '~/table/live/unseen'
import { isChatLine } from '~/table/live/words'
import { closePanel, showPane } from '~/table/navigation'
import { toast } from '~/ui/toast'

function showLog() {
  closePanel()
  showPane('log')
}

/** While the log is out of sight, a whisper would be only one more in its count of unread lines. */
export function useWhisperNotices(isLogShown: boolean) {
  const seatId = useMySeat().id
  useEffect(() => {
    return onUnseenEntry('whispers', (entry) => {
      if (isLogShown || !entry.private || !isChatLine(entry.event) || entry.actor.id === seatId) return
      toast(t('{name} whispers to you.', { name: entry.actor.name }), {
        action: { label: t('Read it'), onPress: showLog },
      })
    })
  }, [seatId, isLogShown])
}
