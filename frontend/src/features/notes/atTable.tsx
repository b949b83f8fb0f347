import { NotebookText } from 'lucide-react'
import { lazy, useEffect } from 'react'
import { Link } from 'react-aria-components'

import { embedSecret } from '~/api/bearer'
import { t } from '~/i18n'
import type { Extension } from '~/table/game'
import type { LogPart } from '~/table/live/entities'
import { entitiesOf, useMySeat } from '~/table/live/hooks'
import { onUnseenEntry } from '~/table/live/unseen'
import { wordsOf } from '~/table/live/words'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { useIsNarrow } from '~/ui/media'
import { Name } from '~/ui/Text'
import { toast } from '~/ui/toast'

import { openNote } from './notebook'
import styles from './NoteInLog.module.css'

function NoteInLog({ part: { text, code } }: { part: LogPart }) {
  if (embedSecret || !code) return <Name>{text}</Name>
  return (
    <Link className={styles.note} onPress={() => openNote(code)}>
      <NotebookText aria-hidden />
      <bdi>{text}</bdi>
    </Link>
  )
}

/** A handout is offered, and never opened over what someone is doing. */
function OfferHandouts() {
  const seatId = useMySeat().id
  useEffect(
    () =>
      onUnseenEntry('handouts', (entry) => {
        const noteId = entry.parts.find(({ kind }) => kind === 'NOTE')?.code
        if (!noteId || entry.actor.id === seatId) return
        if (entitiesOf('ShownHandout').some((shown) => shown.noteId === noteId)) return
        const action = { label: t('Read it'), onPress: () => openNote(noteId) }
        toast(wordsOf(entry), { action })
      }),
    [seatId],
  )
  return null
}

function NotesButton() {
  if (useIsNarrow()) return null
  return <Button icon={NotebookText} label={t('Handouts and notes')} onPress={() => openPanel('notes')} />
}

export default {
  inPreview: true,
  BarActions: NotesButton,
  Overlay: OfferHandouts,
  logParts: { NOTE: NoteInLog },
  panels: [
    {
      id: 'notes',
      menu: { title: () => t('Handouts and notes'), icon: NotebookText },
      Component: lazy(() => import('./NotesDialog')),
    },
    { id: 'note', Component: lazy(() => import('./NoteDialog')) },
    { id: 'noteFolder', Component: lazy(() => import('./FolderDialog')) },
  ],
} satisfies Extension
