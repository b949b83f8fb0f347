import { Eye, EyeOff } from 'lucide-react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextArea, TextField } from '~/ui/Field'

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim())

function SecretOrNot({ isPending, onShow }: { isPending: boolean; onShow: () => unknown }) {
  return (
    <>
      <Button type="submit" icon={EyeOff} isPending={isPending}>
        {t('Prepare in secret')}
      </Button>
      <Button variant="primary" icon={Eye} isPending={isPending} onPress={onShow}>
        {t('Show the table')}
      </Button>
    </>
  )
}

export function NpcDialog({ onClose }: PanelProps) {
  const [draft, setDraft, clear] = useDraft('npc', { name: '', aspects: '' })
  const { run, errorOf, isPending } = useMove('createTouristNpc')
  async function save(secret: boolean) {
    if (!(await run({ name: draft.name, aspects: linesOf(draft.aspects), secret })).ok) return
    clear()
    onClose()
  }
  return (
    <Dialog
      title={t('A new NPC')}
      onClose={onClose}
      onSubmit={() => save(true)}
      footer={<SecretOrNot isPending={isPending} onShow={() => save(false)} />}
    >
      <TextField
        autoFocus
        label={t('Name')}
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
        error={errorOf('name')}
      />
      <TextArea
        label={t('Aspects, one on each line')}
        value={draft.aspects}
        onChange={(aspects) => setDraft({ ...draft, aspects })}
        error={errorOf('aspects')}
      />
    </Dialog>
  )
}

/** Makes an object, or rewrites the one that it is opened on. */
export function ObjectDialog({ subjectId: objectId, onClose }: PanelProps) {
  const object = useEntity('StoryObject', objectId)
  const name = useRewrite(`object:${objectId}:name`, object?.name ?? '', ' / ')
  const description = useRewrite(`object:${objectId}:description`, object?.description ?? '')
  const [aspects, setAspects, clearAspects] = useDraft(`object:${objectId}:aspects`, '')
  const [create, describe] = [useMove('createObject'), useMove('describeObject')]
  const { errorOf, isPending } = objectId ? describe : create
  const words = { name: name.text, description: description.text }
  async function save(secret: boolean) {
    const answer = await (objectId
      ? describe.run({ objectId, ...words, nameWas: name.was, descriptionWas: description.was })
      : create.run({ ...words, aspects: linesOf(aspects), secret }))
    if (!answer.ok) return
    for (const clear of [name.clear, description.clear, clearAspects]) clear()
    onClose()
  }
  const footer = objectId ? (
    <Button type="submit" variant="primary" isPending={isPending}>
      {t('Save')}
    </Button>
  ) : (
    <SecretOrNot isPending={isPending} onShow={() => save(false)} />
  )
  return (
    <Dialog
      title={objectId ? t('Rewrite the object') : t('A new object')}
      onClose={onClose}
      onSubmit={() => save(true)}
      footer={footer}
    >
      <TextField autoFocus label={t('Name')} {...name.field} error={errorOf('name')} />
      {name.conflict}
      <TextArea rows={2} label={t('Description')} {...description.field} error={errorOf('description')} />
      {description.conflict}
      {!objectId && (
        <TextArea
          label={t('Aspects, one on each line')}
          value={aspects}
          onChange={setAspects}
          error={errorOf('aspects')}
        />
      )}
    </Dialog>
  )
}
