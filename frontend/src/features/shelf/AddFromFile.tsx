import { useState } from 'react'

import { type Answer, randomId, type Refusal } from '~/api/http'
import { useAction } from '~/api/useAction'
import { aboutOf } from '~/app/rulesets'
import { sendFile } from '~/api/sendFile'
import { rich, t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { FileButton } from '~/ui/FileButton'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Eyebrow, Hint } from '~/ui/Text'
import { toast } from '~/ui/toast'

import { Summary } from './Summary'
import type { Shelved } from './useShelf'

interface Read {
  character: { id?: string; name: string; ruleset: Shelved['ruleset']; summary: string[]; hasPortrait: boolean }
}

interface Chosen {
  file: File
  requestId: string
  preview: Answer<Read>
}

/** Asks for a character file, shows what is in it, and adds it to the shelf on a second press. */
export function AddFromFile({ onAdded }: { onAdded: (characterId?: string) => void }) {
  const [isReading, setReading] = useState(false)
  const [chosen, setChosen] = useState<Chosen>()
  const add = useAction(({ file, requestId }: Chosen) => sendFile<Read>('files/characters/', { requestId }, file))
  const close = () => setChosen(undefined)

  async function preview(file: File) {
    setReading(true)
    setChosen({ file, requestId: randomId(), preview: await sendFile<Read>('files/characters/preview', {}, file) })
    setReading(false)
  }

  async function confirm(what: Chosen) {
    const answer = await add.run(what)
    if (!answer.ok) return
    close()
    toast(t('{name} is on your shelf.', { name: answer.data.character.name }), { tone: 'good' })
    onAdded(answer.data.character.id)
  }

  const found = chosen?.preview.ok ? chosen.preview.data.character : undefined
  return (
    <>
      <FileButton size="sm" accept=".json,application/json" isPending={isReading} onFile={preview}>
        {t('Add from a file')}
      </FileButton>
      {chosen && !chosen.preview.ok && (
        <Fault fileName={chosen.file.name} error={chosen.preview.error} onClose={close} />
      )}
      {chosen && found && (
        <Dialog
          title={found.name}
          onClose={close}
          footer={
            <>
              <Button onPress={close}>{t('Cancel')}</Button>
              <Button variant="primary" isPending={add.isPending} onPress={() => confirm(chosen)}>
                {t('Add to my shelf')}
              </Button>
            </>
          }
        >
          <Stack>
            <Eyebrow>{aboutOf(found.ruleset)?.title() ?? found.ruleset}</Eyebrow>
            <Summary lines={found.summary} />
            <Hint>
              {found.hasPortrait
                ? t('This is what the file holds, with a portrait. Nothing is added until you say so.')
                : t('This is what the file holds. Nothing is added until you say so.')}
            </Hint>
          </Stack>
        </Dialog>
      )}
    </>
  )
}

function Fault({ fileName, error, onClose }: { fileName: string; error: Refusal; onClose: () => void }) {
  return (
    <Dialog size="sm" title={t('That file cannot be added')} onClose={onClose}>
      <Stack>
        <Notice tone="danger">
          {error.field && error.field !== 'file'
            ? rich('At <code>{field}</code>: {message}', { field: error.field, message: error.message })
            : error.message}
        </Notice>
        <Hint>{t('Nothing was taken from {fileName}.', { fileName })}</Hint>
      </Stack>
    </Dialog>
  )
}
