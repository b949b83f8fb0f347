import { ChevronDown, ChevronUp, X } from 'lucide-react'
import { lazy, Suspense, useEffect, useRef } from 'react'

import { t } from '~/i18n'
import { useDismissal } from '~/table/live/dismissal'
import { useIsGm } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { showPane } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Loading } from '~/ui/Loading'
import { Eyebrow } from '~/ui/Text'

import { useShownHandout } from './entities'
import styles from './ShownHandout.module.css'

const HandoutText = lazy(() => import('./HandoutText'))

/** The handout that the GM has put before everyone. It lies on the stage, so it covers nothing that someone is doing. */
export function ShownHandout() {
  const handout = useShownHandout()
  const [foldedId, fold] = useDismissal('handout')
  const place = useRef<HTMLElement>(null)

  const isGm = useIsGm()
  const seenId = useRef(handout?.id)
  useEffect(() => {
    if (!handout || handout.id === seenId.current) return
    seenId.current = handout.id
    if (!isGm && !document.activeElement?.matches('input, textarea')) showPane('stage')
    requestAnimationFrame(() => place.current?.scrollIntoView({ block: 'start' }))
  }, [handout, isGm])

  if (!handout) return null
  const isFolded = foldedId === handout.id
  return (
    <section ref={place} className={styles.handout} data-entity={handout.id} aria-label={t('Handout')}>
      <header>
        <div>
          <Eyebrow>{t('Handout')}</Eyebrow>
          <h2 dir="auto">{handout.title}</h2>
        </div>
        <Button
          size="sm"
          icon={isFolded ? ChevronDown : ChevronUp}
          label={t('The handout’s text')}
          aria-expanded={!isFolded}
          onPress={() => fold(isFolded ? '' : handout.id)}
        />
        <MoveButton on={handout} move="putHandoutAway" input={{}} size="sm" icon={X}>
          {t('Put away')}
        </MoveButton>
      </header>
      {!isFolded && (
        <Suspense fallback={<Loading />}>
          <HandoutText noteId={handout.noteId} />
        </Suspense>
      )}
    </section>
  )
}
