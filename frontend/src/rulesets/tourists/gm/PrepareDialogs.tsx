import { Eye, EyeOff } from 'lucide-react'

import { t } from '~/i18n'
import { castingPlace, showWhatWasMade } from '~/table/castingPlace'
import { FormDialog } from '~/table/forms/FormDialog'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { type MoveAnswer, useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { TextArea, TextField } from '~/ui/Field'

import { SETTING_ID } from '../entities'

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim())

/** The two ways to send something new. Enter takes the secret one. */
const secretOrNot = (save: (secret: boolean) => Promise<MoveAnswer>) => ({
  action: t('Prepare in secret'),
  icon: EyeOff,
  onSubmit: () => save(true),
  alternative: { action: t('Show the table'), icon: Eye, onSubmit: () => save(false) },
})

export function NpcDialog({ subjectId: place, onClose }: PanelProps) {
  const form = useForm('npc', { name: '', aspects: '' })
  const { name, aspects } = form.values
  const { run, errorOf, isPending } = useMove('createTouristNpc')
  return (
    <FormDialog
      title={t('A new NPC')}
      offer={{ on: useEntity('Setting', SETTING_ID), move: 'createTouristNpc' }}
      {...secretOrNot((secret) => run({ name, aspects: linesOf(aspects), secret, ...castingPlace(place) }))}
      onDone={showWhatWasMade(place)}
      isPending={isPending}
      drafts={[form]}
      onClose={onClose}
    >
      <TextField autoFocus label={t('Name')} {...form.field('name')} error={errorOf('name')} />
      <TextArea label={t('Aspects, one on each line')} {...form.field('aspects')} error={errorOf('aspects')} />
    </FormDialog>
  )
}

export const NewObjectDialog = ({ subjectId, onClose }: PanelProps) => (
  <ObjectDialog place={subjectId} onClose={onClose} />
)

/** Makes an object, or rewrites the one that it is opened on. */
export function ObjectDialog({ subjectId: objectId, place, onClose }: PanelProps & { place?: string }) {
  const object = useSubject('StoryObject', objectId)
  const setting = useEntity('Setting', SETTING_ID)
  const name = useRewrite(`object:${objectId}:name`, object?.name ?? '', ' / ')
  const description = useRewrite(`object:${objectId}:description`, object?.description ?? '')
  const [aspects, setAspects, clearAspects] = useDraft(`object:${objectId}:aspects`, '')
  const [create, describe] = [useMove('createObject'), useMove('describeObject')]
  const { errorOf, isPending } = objectId ? describe : create
  const words = { name: name.text, description: description.text }
  return (
    <FormDialog
      {...{ isPending, onClose }}
      drafts={[name, description, { clear: clearAspects }]}
      {...(objectId
        ? {
            title: t('Rewrite the object'),
            offer: { on: object, move: 'describeObject' },
            action: t('Save'),
            onSubmit: () => describe.run({ objectId, ...words, nameWas: name.was, descriptionWas: description.was }),
          }
        : {
            title: t('A new object'),
            offer: { on: setting, move: 'createObject' },
            ...secretOrNot((secret) =>
              create.run({ ...words, aspects: linesOf(aspects), secret, ...castingPlace(place) }),
            ),
            onDone: showWhatWasMade(place),
          })}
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
    </FormDialog>
  )
}
