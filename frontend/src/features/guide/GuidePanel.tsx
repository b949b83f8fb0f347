import { ArrowRight, SkipForward } from 'lucide-react'
import { lazy, Suspense, useEffect, useRef, useState } from 'react'

import { t } from '~/i18n'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { showPane } from '~/table/navigation'
import { Button } from '~/ui/Button'

import type { Guide } from './entities'
import styles from './GuidePanel.module.css'

const WhatNextDialog = lazy(() => import('./WhatNextDialog'))

/** In a guided scene this takes the place of the list of waits, as the one place that says what to do. */
export function GuidePanel({ guide }: { guide: Guide }) {
  const { lessonNumber, lessonCount, adviceKey, adviceSubjectId, continueLabel } = guide
  const [isChoosing, setChoosing] = useState(false)
  const panel = useRef<HTMLElement>(null)
  const isInLesson = lessonNumber >= 1 && lessonNumber <= lessonCount
  useEffect(() => {
    if (!adviceSubjectId) return
    const subject = document.querySelector(`main [data-entity="${CSS.escape(adviceSubjectId)}"]`)
    subject?.scrollIntoView({ block: 'nearest' })
  }, [adviceSubjectId, lessonNumber])

  // The pressed button may go, and the focus must not go with it.
  function onDone() {
    showPane('stage')
    if (document.activeElement === document.body) panel.current?.focus()
  }
  const move = { on: guide, move: 'continueGuidedScene', input: { adviceKey }, onDone } as const
  const skipping = { title: t('Skip this lesson?'), body: t('The story goes on to the next.'), action: t('Skip') }
  return (
    <section ref={panel} tabIndex={-1} className={styles.guide} aria-label={t('Guide')} data-advice={adviceKey}>
      <header>
        <h2>{guide.lessonTitle}</h2>
        {isInLesson && (
          <span
            role="img"
            className={styles.progress}
            aria-label={t('Lesson {lessonNumber} of {lessonCount}', { lessonNumber, lessonCount })}
          >
            {Array.from({ length: lessonCount }, (_, index) => (
              <i key={index} data-reached={index < lessonNumber || undefined} />
            ))}
          </span>
        )}
        {!continueLabel && (
          <MoveButton {...move} size="sm" variant="quiet" icon={SkipForward} ask={skipping} className={styles.skip}>
            {t('Skip')}
          </MoveButton>
        )}
      </header>
      <div role="status" className={styles.words}>
        {guide.story && <p className={styles.story}>{guide.story}</p>}
        <p>{guide.advice}</p>
      </div>
      {continueLabel && (
        <MoveButton {...move} variant="primary" icon={ArrowRight} className={styles.onward}>
          {continueLabel}
        </MoveButton>
      )}
      {!offers(guide, 'continueGuidedScene') && (
        <Button variant="primary" icon={ArrowRight} className={styles.onward} onPress={() => setChoosing(true)}>
          {t('Run a game of your own')}
        </Button>
      )}
      <Suspense>{isChoosing && <WhatNextDialog onClose={() => setChoosing(false)} />}</Suspense>
    </section>
  )
}
