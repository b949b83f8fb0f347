import { EyeOff, Play } from 'lucide-react'
import { useId } from 'react'

import { sceneBegan } from '~/features/scenes/SceneCard'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { openInBinder, showPane } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { TextArea, TextField } from '~/ui/Field'

import { usePreparedScenes } from './lines'

/** A GM prepares a session's scenes one after another, so the next goes where the last did. */
export const useGroupForNewScenes = () => useDraft('sceneGroup', '')

async function show(sceneId: string, begins: boolean) {
  if (!begins || !(await makeMove('beginScene', { sceneId })).ok) return openInBinder(sceneId)
  sceneBegan(sceneId)
  showPane('stage')
}

/** Makes a scene, or rewrites the one that it is opened on. */
export function SceneDialog({ subjectId: sceneId, onClose }: PanelProps) {
  const scene = useSubject('Scene', sceneId)
  const table = useTable()
  const name = useRewrite(`scene:${sceneId}:name`, scene?.name ?? '', ' / ')
  const description = useRewrite(`scene:${sceneId}:description`, scene?.description ?? '')
  const [usualGroup, setUsualGroup] = useGroupForNewScenes()
  const form = useForm(`scene:${sceneId}`, { group: null as string | null })
  const group = form.values.group ?? (sceneId ? (scene?.group ?? '') : usualGroup)
  const words = { name: name.text, description: description.text }
  const were = { nameWas: name.was, descriptionWas: description.was }
  const [prepare, describe, arrange] = [useMove('prepareScene'), useMove('describeScene'), useMove('arrangeScenes')]
  const { errorOf, isPending } = sceneId ? describe : prepare
  const groups = new Set(usePreparedScenes().lines?.flatMap((line) => line.group || []))
  const groupsId = useId()

  async function prepareAnd(begins: boolean) {
    const answer = await prepare.run({ ...words, group, secret: true })
    if (!answer.ok || !answer.data.id) return answer
    setUsualGroup(group)
    void show(answer.data.id, begins)
    return answer
  }

  async function save(sceneId: string) {
    const answer = await describe.run({ sceneId, ...words, ...were })
    return answer.ok && group !== scene?.group ? arrange.run({ sceneIds: [sceneId], group }) : answer
  }

  return (
    <FormDialog
      isPending={isPending || arrange.isPending}
      onClose={onClose}
      drafts={[name, description, form]}
      {...(sceneId
        ? {
            title: t('Rewrite the scene'),
            offer: { on: scene, move: 'describeScene' },
            action: t('Save'),
            onSubmit: () => save(sceneId),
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
      <TextField
        label={t('Session or arc')}
        description={t('Its heading in your binder. You can leave it empty.')}
        list={groupsId}
        value={group}
        onChange={(group) => form.set({ group })}
        error={prepare.errorOf('group') ?? arrange.errorOf('group')}
      />
      <datalist id={groupsId}>
        {[...groups].map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
    </FormDialog>
  )
}
