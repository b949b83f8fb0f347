import { EyeOff, Play } from 'lucide-react'

import { t } from '~/i18n'
import type { Extension, PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { showOnStage, showPane } from '~/table/navigation'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextArea, TextField } from '~/ui/Field'

function SceneDialog({ subjectId: sceneId, onClose }: PanelProps) {
  const scene = useEntity('Scene', sceneId)
  const name = useRewrite(`scene:${sceneId}:name`, scene?.name ?? '', ' / ')
  const description = useRewrite(`scene:${sceneId}:description`, scene?.description ?? '')
  const words = { name: name.text, description: description.text }
  const were = { nameWas: name.was, descriptionWas: description.was }
  const [prepare, describe] = [useMove('prepareScene'), useMove('describeScene')]
  const { errorOf, isPending } = sceneId ? describe : prepare

  async function save(begins: boolean) {
    const answer = await (sceneId
      ? describe.run({ sceneId, ...words, ...were })
      : prepare.run({ ...words, secret: true }))
    if (!answer.ok) return
    name.clear()
    description.clear()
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
        {...name.field}
        error={errorOf('name')}
      />
      {name.conflict}
      <TextArea
        label={t('Description')}
        description={t('The players read this once the scene is revealed or begun.')}
        {...description.field}
        error={errorOf('description')}
      />
      {description.conflict}
    </Dialog>
  )
}

export default { panels: [{ id: 'scene', Component: SceneDialog }] } satisfies Extension
