import { EyeOff, Play } from 'lucide-react'

import { t } from '~/i18n'
import type { Extension, PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { showOnStage, showPane } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextArea, TextField } from '~/ui/Field'

function SceneDialog({ subjectId: sceneId, onClose }: PanelProps) {
  const scene = useEntity('Scene', sceneId)
  const [words, setWords, clear] = useDraft(`scene:${sceneId}`, {
    name: scene?.name ?? '',
    description: scene?.description ?? '',
  })
  const [prepare, describe] = [useMove('prepareScene'), useMove('describeScene')]
  const { errorOf, isPending } = sceneId ? describe : prepare

  async function save(begins: boolean) {
    const answer = await (sceneId ? describe.run({ sceneId, ...words }) : prepare.run({ ...words, secret: true }))
    if (!answer.ok) return
    clear()
    onClose()
    if (sceneId || !answer.data.id) return
    if (begins && (await makeMove('beginScene', { sceneId: answer.data.id })).ok) showOnStage()
    else showPane('gm')
  }

  const footer = sceneId ? (
    <Button type="submit" variant="primary" isPending={isPending}>
      {t('Save')}
    </Button>
  ) : (
    <>
      <Button type="submit" icon={EyeOff} isPending={isPending}>
        {t('Prepare in secret')}
      </Button>
      <Button variant="primary" icon={Play} isPending={isPending} onPress={() => save(true)}>
        {t('Begin now')}
      </Button>
    </>
  )
  return (
    <Dialog
      title={sceneId ? t('Rewrite the scene') : t('A new scene')}
      onClose={onClose}
      onSubmit={() => save(false)}
      footer={footer}
    >
      <TextField
        autoFocus
        label={t('Where are we?')}
        placeholder={t('The night market on the whale')}
        value={words.name}
        onChange={(name) => setWords({ ...words, name })}
        error={errorOf('name')}
      />
      <TextArea
        label={t('Description')}
        description={t('The players read this once the scene is revealed or begun.')}
        value={words.description}
        onChange={(description) => setWords({ ...words, description })}
        error={errorOf('description')}
      />
    </Dialog>
  )
}

export default { panels: [{ id: 'scene', Component: SceneDialog }] } satisfies Extension
