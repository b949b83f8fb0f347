import { ArrowLeft, Clapperboard, FolderInput, List, Search, SquareArrowOutUpRight } from 'lucide-react'
import { type KeyboardEvent, useEffect, useRef, useState } from 'react'

import { binderHref } from '~/app/routes'
import { MentionedIn } from '~/features/notes/MentionedIn'
import { t } from '~/i18n'
import { usePlugins } from '~/table/game'
import { useSceneInPlay } from '~/table/live/hooks'
import { WithLookedUp } from '~/table/live/lookUp'
import { whereAmI } from '~/table/live/store'
import {
  openPanel,
  showBinderLists,
  showPane,
  turnBinderBack,
  turnBinderTo,
  useBinderPage,
  useNavigation,
} from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Contained } from '~/ui/Contained'
import { isPlainEnter, TextField } from '~/ui/Field'
import { Row } from '~/ui/Layout'
import { useIsNarrow } from '~/ui/media'
import { Tabs } from '~/ui/Tabs'
import { Hint } from '~/ui/Text'
import { toast } from '~/ui/toast'

import styles from './Binder.module.css'
import { KINDS } from './kinds'
import { LineList } from './LineList'
import type { Kind } from './lines'
import { NewButton } from './NewButton'
import { Page } from './Page'
import { SceneList } from './SceneList'

const EMPTY: Partial<Record<Kind, () => string>> = {
  CHARACTER: () => t('Prepare NPCs in secret, write who they are, and add them to the scenes that they appear in.'),
  OBJECT: () => t('A name and a few Aspects are enough. Prepare them in secret, and reveal them in one press.'),
  MAP: () => t('Upload a picture, or sketch on a blank grid. The players see a map only while you show it.'),
  NOTE: () => t('Write a note for yourself, or a letter, a clue or a picture to show the others.'),
}

function popOut() {
  const { campaignId, asSeatId } = whereAmI()
  if (open(binderHref(campaignId, asSeatId), `binder-${asSeatId}`, 'popup,width=960,height=800')) showPane('party')
  else toast(t('Your browser blocked the new window. Allow pop-ups for this site, and try again.'))
}

/** All that the GM has prepared. In a window of its own, the lists stay beside the open page. */
export default function Binder({ hasOwnWindow }: { hasOwnWindow?: boolean }) {
  const pageId = useBinderPage()
  const inPlayId = useSceneInPlay()?.id
  const hasEarlierPage = useNavigation(({ binderPages = [] }) => binderPages.length > 1)
  const isNarrow = useIsNarrow()
  const [matching, setMatching] = useState('')
  // A page that was opened from the results takes their place, and Back returns to them.
  const [searchedOn, setSearchedOn] = useState<string>()
  const showsPage = !!pageId && !(matching && searchedOn === pageId)
  const lists = useRef<HTMLDivElement>(null)
  const page = useRef<HTMLDivElement>(null)

  // What was pressed is now hidden, so the focus goes where the eye does.
  const lastPageId = useRef(pageId)
  useEffect(() => {
    const left = lastPageId.current
    lastPageId.current = pageId
    if (left === pageId || (document.activeElement?.checkVisibility?.() && document.activeElement !== document.body))
      return
    const row = lists.current?.querySelector<HTMLElement>(`[data-line="${left}"]`)
    ;(pageId ? page.current : row)?.focus({ preventScroll: true })
  }, [pageId])

  function find(words: string) {
    setMatching(words)
    setSearchedOn(pageId)
  }

  function showLists() {
    setMatching('')
    showBinderLists()
  }

  function openFirst(event: KeyboardEvent) {
    if (matching && isPlainEnter(event))
      lists.current?.querySelector<HTMLElement>('[aria-busy=false] [data-line]')?.click()
  }

  return (
    <WithLookedUp value>
      <div className={styles.binder} data-own-window={hasOwnWindow} data-shows={showsPage ? 'page' : 'lists'}>
        <div className={styles.bar}>
          {showsPage && <Button size="sm" icon={ArrowLeft} label={t('Back')} onPress={turnBinderBack} />}
          {showsPage && hasEarlierPage && (
            <Button size="sm" icon={List} label={t('All of the binder')} onPress={showLists} />
          )}
          <TextField
            hideLabel
            type="search"
            label={t('Find in the binder')}
            placeholder={t('Find in the binder')}
            maxLength={200}
            value={matching}
            onChange={find}
            onKeyDown={openFirst}
          />
          {inPlayId && (inPlayId !== pageId || !showsPage) && (
            <Button
              size="sm"
              icon={Clapperboard}
              label={t('The scene in play')}
              onPress={() => {
                setMatching('')
                turnBinderTo(inPlayId)
              }}
            />
          )}
          {!hasOwnWindow && !isNarrow && (
            <Button size="sm" icon={SquareArrowOutUpRight} label={t('Open in a window of its own')} onPress={popOut} />
          )}
        </div>
        <div
          ref={lists}
          className={styles.lists}
          onClick={({ target }) => (target as Element).closest('[data-line]') && setSearchedOn(undefined)}
        >
          {matching ? <Found matching={matching} /> : <Lists />}
        </div>
        <div ref={page} key={pageId} className={styles.page} tabIndex={-1}>
          <Contained>{pageId ? <Page id={pageId} /> : <Hint>{t('Choose something from the lists.')}</Hint>}</Contained>
          {pageId && <MentionedIn id={pageId} />}
        </div>
      </div>
    </WithLookedUp>
  )
}

function Found({ matching }: { matching: string }) {
  return (
    <>
      <LineList matching={matching} empty={t('Nothing has that name.')} />
      <Button size="sm" variant="quiet" icon={Search} onPress={() => openPanel('search')}>
        {t('Search inside notes and the log')}
      </Button>
    </>
  )
}

function Lists() {
  const hasObjects = !!usePlugins().game?.ObjectMenu
  const chosen = useNavigation((navigation) => navigation.binderList)
  const kinds = (['CHARACTER', 'OBJECT', 'MAP', 'NOTE'] as const).filter((kind) => hasObjects || kind !== 'OBJECT')
  const list = (kind: Kind) => (
    <>
      <Row>
        <NewButton kind={kind} />
        {kind === 'NOTE' && (
          <Button size="sm" variant="quiet" icon={FolderInput} onPress={() => openPanel('noteFolder')}>
            {t('Import…')}
          </Button>
        )}
      </Row>
      <LineList kinds={[kind]} empty={EMPTY[kind]?.() ?? ''} />
    </>
  )
  return (
    <Tabs
      label={t('Binder')}
      selected={chosen ?? 'SCENE'}
      onSelect={(binderList) => useNavigation.setState({ binderList })}
      tabs={[
        { id: 'SCENE', title: KINDS.SCENE.many(), content: <SceneList /> },
        ...kinds.map((kind) => ({ id: kind, title: KINDS[kind].many(), content: list(kind) })),
      ]}
    />
  )
}
