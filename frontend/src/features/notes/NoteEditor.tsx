import { Link2 } from 'lucide-react'
import { useRef } from 'react'

import { PictureButton } from '~/features/pictures/PictureButton'
import { t } from '~/i18n'
import type { Autosave } from '~/table/text/Autosave'
import { AutosavedText } from '~/table/text/AutosavedText'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'

import type { Note } from './notebook'
import styles from './Notes.module.css'
import { useLinkCompletion } from './useLinkCompletion'

export function NoteEditor({ note }: { note: Note }) {
  const box = useRef<HTMLDivElement>(null)
  const completion = useLinkCompletion(box, note.id)

  /** Puts it at the caret, with its words selected for the author to type over. */
  function insertPicture(autosave: Autosave, url: string) {
    const field = box.current?.querySelector('textarea')
    const { text } = autosave.state
    const caret = field?.selectionEnd || text.length
    const head = `${text.slice(0, caret)}${caret ? '\n\n' : ''}![`
    const words = t('A picture')
    autosave.type(`${head}${words}](${url})\n${text.slice(caret)}`)
    requestAnimationFrame(() => {
      field?.focus()
      field?.setSelectionRange(head.length, head.length + words.length)
    })
  }

  return (
    <div ref={box} className={styles.editor} data-editor {...completion.boxProps}>
      <AutosavedText
        {...completion.fieldProps}
        id={`note:${note.id}`}
        label={t('Text')}
        description={t(
          'Markdown: [[a link]], # a heading, **bold**, *italic*, - a list, > a quotation, %%a comment for you alone%%.',
        )}
        rows={10}
        text={note.text}
        revision={note.revision}
        owner={note.title}
        save={{ move: 'writeNote', input: { noteId: note.id } }}
        tools={(autosave) => (
          <Row>
            <PictureButton size="sm" onUploaded={({ url }) => insertPicture(autosave, url)}>
              {t('Add a picture')}
            </PictureButton>
            <Button size="sm" icon={Link2} onPress={completion.begin}>
              {t('Add a link')}
            </Button>
          </Row>
        )}
      />
      {completion.list}
    </div>
  )
}
