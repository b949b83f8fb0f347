import { Download, FileUp, FolderUp } from 'lucide-react'
import { useState } from 'react'
import { FileTrigger } from 'react-aria-components'

import { randomId } from '~/api/http'
import { sendFile } from '~/api/sendFile'
import { fileUrl } from '~/features/files/address'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { whereAmI } from '~/table/live/store'
import { Button, ButtonLink } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { Row, Section, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'
import { toast } from '~/ui/toast'

import styles from './Notes.module.css'
import { MOST_MEGABYTES, packFolder } from './packFolder'

interface Chosen {
  file: Blob
  name: string
  requestId: string
  preview: string[]
}

/** Previews a folder of Markdown, and imports it on a second press. It also offers one's notes as such a folder. */
export default function FolderDialog({ onClose }: PanelProps) {
  const [chosen, setChosen] = useState<Chosen>()
  const [problem, setProblem] = useState<string>()
  const [progress, setProgress] = useState<number>()
  const isPending = progress !== undefined

  async function send<Data>(file: Blob, query: Record<string, string>) {
    setProblem(undefined)
    setProgress(0)
    const answer = await sendFile<Data>('files/notes/import', { ...whereAmI(), ...query }, file, setProgress)
    setProgress(undefined)
    if (!answer.ok) setProblem(answer.error.message)
    return answer.ok ? answer.data : undefined
  }

  async function choose(list: FileList | null) {
    const files = [...(list ?? [])]
    const [first] = files
    if (!first) return
    setChosen(undefined)
    setProgress(0)
    const isAlone = files.length === 1 && !first.webkitRelativePath
    const file = isAlone ? first : await packFolder(files).catch(() => undefined)
    if (!file || file === 'too large') {
      setProgress(undefined)
      return setProblem(
        file
          ? t('A folder’s notes and pictures may take at most {megabytes} MB.', { megabytes: MOST_MEGABYTES })
          : t('The browser could not read that folder.'),
      )
    }
    const read = await send<{ preview: string[] }>(file, { name: first.name, preview: '1' })
    if (read) setChosen({ file, name: first.name, requestId: randomId(), preview: read.preview })
  }

  async function bringIn({ file, name, requestId }: Chosen) {
    const done = await send<{ told: string }>(file, { name, requestId })
    if (!done) return
    toast(done.told)
    onClose()
  }

  const footer = chosen && (
    <>
      <Button onPress={() => setChosen(undefined)}>{t('Back')}</Button>
      <Button variant="primary" isPending={isPending} onPress={() => bringIn(chosen)}>
        {t('Import')}
      </Button>
    </>
  )
  return (
    <Dialog title={chosen ? t('Import these notes?') : t('Notes as files')} onClose={onClose} footer={footer}>
      {problem && <Notice tone="danger">{t('{problem} Nothing was imported.', { problem })}</Notice>}
      {isPending && (
        <progress aria-label={t('Importing')} value={progress > 0 && progress < 1 ? progress : undefined} />
      )}
      {chosen ? (
        <Stack gap={2} className={styles.preview}>
          {chosen.preview.map((line, index) => (
            <p key={line}>{index ? line : <strong>{line}</strong>}</p>
          ))}
        </Stack>
      ) : (
        <Stack gap={5}>
          <Section title={t('Bring notes in')}>
            <Hint>
              {t(
                'A folder of Markdown, as Obsidian saves it, with its pictures and links; or a zip of one, or single notes. You see what it holds first, and only you can read what comes in.',
              )}
            </Hint>
            <Row>
              <FileTrigger acceptDirectory onSelect={choose}>
                <Button variant="primary" icon={FolderUp} isPending={isPending}>
                  {t('Choose a folder')}
                </Button>
              </FileTrigger>
              <FileTrigger allowsMultiple onSelect={choose}>
                <Button icon={FileUp} isPending={isPending}>
                  {t('Choose files')}
                </Button>
              </FileTrigger>
            </Row>
          </Section>
          <Section title={t('Take notes out')}>
            <Hint>
              {t('All your own notes here, with their pictures, as a zip that Obsidian can open once unpacked.')}
            </Hint>
            <Row>
              <ButtonLink href={fileUrl('notes/folder')} download icon={Download}>
                {t('Download the folder')}
              </ButtonLink>
            </Row>
          </Section>
        </Stack>
      )}
    </Dialog>
  )
}
