import { EyeOff, Play } from 'lucide-react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useSubject } from '~/table/forms/useSubject'
import type { Extension, PanelProps } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { showPane } from '~/table/navigation'
import { useRewrite } from '~/table/text/useRewrite'
import { TextArea, TextField } from '~/ui/Field'

async function show(sceneId: string, begins: boolean) {
  const hasBegun = begins && (await makeMove('beginScene', { sceneId })).ok
  showPane(hasBegun ? 'stage' : 'gm')
}

function SceneDialog({ subjectId: sceneId, onClose }: PanelProps) {
  const scene = useSubject('Scene', sceneId)
  const table = useTable()
  const name = useRewrite(`scene:${sceneId}:name`, scene?.name ?? '', ' / ')
  const description = useRewrite(`scene:${sceneId}:description`, scene?.description ?? '')
  const words = { name: name.text, description: description.text }
  const were = { nameWas: name.was, descriptionWas: description.was }
  const [prepare, describe] = [useMove('prepareScene'), useMove('describeScene')]
  const { errorOf, isPending } = sceneId ? describe : prepare

  async function prepareAnd(begins: boolean) {
    const answer = await prepare.run({ ...words, secret: true })
    if (answer.ok && answer.data.id) void show(answer.data.id, begins)
    return answer
  }

  return (
    <FormDialog
      {...{ isPending, onClose }}
      drafts={[name, description]}
      {...(sceneId
        ? {
            title: t('Rewrite the scene'),
            offer: { on: scene, move: 'describeScene' },
            action: t('Save'),
            onSubmit: () => describe.run({ sceneId, ...words, ...were }),
          }
        : {
            title: t('A new scene'),
            offer: { on: table, move: 'prepareScene' },
            action: t('Prepare in secret'),
            icon: EyeOff,
            onSubmit: () => prepareAnd(false),
            alternative: { action: t('Begin now'), icon: Play, onSubmit: () => prepareAnd(true) },
          })}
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
    </FormDialog>
  )
}

export default { panels: [{ id: 'scene', Component: SceneDialog }] } satisfies Extension
