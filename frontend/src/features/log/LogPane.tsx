import { ArrowDown } from 'lucide-react'
import { useEffect, useLayoutEffect, useRef, useState } from 'react'

import { useNews } from '~/features/news/reading'
import { t } from '~/i18n'
import type { LogEntry } from '~/table/live/entities'
import { onNewEntry } from '~/table/live/follow'
import { useIsPreview } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { wordsOf } from '~/table/live/words'
import { announce } from '~/ui/announce'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Hint } from '~/ui/Text'

import { Composer } from './Composer'
import { Entries } from './Entries'
import styles from './LogPane.module.css'
import { type Topic, topicChoices, useTopic } from './topics'
import { useFilteredLog } from './useFilteredLog'
import { useWhisperNotices } from './useWhisperNotices'

const NEAR_THE_END_PX = 60

/** The first unread entry among those that the filter lets through. */
function useFirstNew(shown: readonly LogEntry[]) {
  const newFromId = useNews((news) => news.newFromId)
  const whole = useLiveTable((table) => table.log)
  const start = whole.findIndex(({ id }) => id === newFromId)
  const unread = new Set(start < 0 ? [] : whole.slice(start))
  return shown.find((entry) => entry.id === newFromId || unread.has(entry))?.id
}

export function LogPane({ isShown }: { isShown: boolean }) {
  const [topic, setTopic] = useTopic()
  const { log, hasEarlier, isLoading, loadEarlier } = useFilteredLog(topic)
  const newFromId = useFirstNew(log)
  const isPreview = useIsPreview()
  const scroller = useRef<HTMLDivElement>(null)
  const [isAtEnd, setAtEnd] = useState(true)
  /** While earlier entries load, how far the view is from the end. */
  const anchor = useRef<number>(undefined)

  // Said by the announcer and not by the list, which a phone hides and which earlier pages would set talking.
  // A flag is said by its banner, which also shows one that was raised during a cut.
  useEffect(() => onNewEntry((entry) => entry.event.kind !== 'MomentFlagged' && announce(wordsOf(entry))), [])
  useWhisperNotices(isShown)

  const firstId = log[0]?.id
  useLayoutEffect(() => {
    const element = scroller.current
    if (element && anchor.current !== undefined) element.scrollTop = element.scrollHeight - anchor.current
    anchor.current = undefined
  }, [firstId])

  // Sizes are watched, since a keyboard, a font or a picture moves the end just as a new entry does.
  useLayoutEffect(() => {
    const element = scroller.current
    if (!element || !isAtEnd || !isShown) return
    const observer = new ResizeObserver(() => (element.scrollTop = element.scrollHeight))
    for (const watched of [element, ...element.children]) observer.observe(watched)
    return () => observer.disconnect()
  }, [isAtEnd, isShown])

  async function readEarlier() {
    const element = scroller.current
    anchor.current = element ? element.scrollHeight - element.scrollTop : undefined
    setAtEnd(false)
    await loadEarlier()
  }

  function filterBy(chosen: Topic) {
    setTopic(chosen)
    setAtEnd(true)
  }

  /** Your own line must not seem to have vanished. */
  function showSent(topics: Topic[]) {
    filterBy(topics.includes(topic) ? topic : '')
  }

  const lastTop = useRef(0)
  return (
    <>
      <h2 className="visually-hidden">{t('Log')}</h2>
      <div className={styles.filter}>
        <Choices
          hideLabel
          look="tabs"
          label={t('Show in the log')}
          value={topic}
          onChange={filterBy}
          options={topicChoices()}
        />
      </div>
      <div
        ref={scroller}
        className={styles.scroller}
        role="log"
        aria-live="off"
        aria-label={t('The story so far')}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) setAtEnd(true)
          else if (scrollTop < lastTop.current) setAtEnd(false)
          lastTop.current = scrollTop
        }}
      >
        <div className={styles.entries}>
          {hasEarlier && (
            <Button size="sm" className={styles.earlier} isPending={isLoading} onPress={readEarlier}>
              {t('Read earlier')}
            </Button>
          )}
          {!log.length && !hasEarlier && <Hint>{t('There is nothing of this kind yet.')}</Hint>}
          <Entries entries={log} newFromId={newFromId} />
        </div>
      </div>
      <div className={styles.foot}>
        {!isAtEnd && (
          <Button size="sm" icon={ArrowDown} className={styles.latest} onPress={() => setAtEnd(true)}>
            {t('Latest')}
          </Button>
        )}
        {!isPreview && <Composer onSent={showSent} />}
      </div>
    </>
  )
}
