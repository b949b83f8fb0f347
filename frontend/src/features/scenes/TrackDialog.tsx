import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import { useMove } from '~/table/moves/makeMove'
import { useRewrite } from '~/table/text/useRewrite'
import { TextField } from '~/ui/Field'
import { Stepper } from '~/ui/Stepper'
import { Switch } from '~/ui/Switch'

/** Makes a track, or rewrites the one that it is given. */
export function TrackDialog({ sceneId, trackId, onClose }: { sceneId: string; trackId?: string; onClose: () => void }) {
  const scene = useSubject('Scene', sceneId)
  const track = useSubject('Track', trackId)
  const key = `track:${trackId ?? sceneId}`
  const name = useRewrite(`${key}:name`, track?.name ?? '', ' / ')
  const form = useForm(key, { boxes: track?.boxes ?? 6, secret: false })
  const { boxes, secret } = form.values
  const [add, describe] = [useMove('addTrack'), useMove('describeTrack')]
  const { errorOf, isPending } = trackId ? describe : add
  return (
    <FormDialog
      {...{ isPending, onClose }}
      size="sm"
      drafts={[name, form]}
      {...(trackId
        ? {
            title: t('Rewrite the track'),
            offer: { on: track, move: 'describeTrack' },
            action: t('Save'),
            onSubmit: () => describe.run({ trackId, name: name.text, nameWas: name.was, boxes }),
          }
        : {
            title: t('A new track'),
            offer: { on: scene, move: 'addTrack' },
            action: t('Add the track'),
            onSubmit: () => add.run({ sceneId, name: name.text, boxes, secret }),
          })}
    >
      <TextField
        autoFocus
        label={t('What does it count?')}
        placeholder={t('The tide comes in')}
        {...name.field}
        error={errorOf('name')}
      />
      {name.conflict}
      <Stepper label={t('Boxes')} min={1} max={20} {...form.field('boxes')} />
      {!trackId && (
        <Switch
          label={t('Keep it secret')}
          description={t('Otherwise the players see it while its scene is in play.')}
          {...form.field('secret')}
        />
      )}
    </FormDialog>
  )
}
