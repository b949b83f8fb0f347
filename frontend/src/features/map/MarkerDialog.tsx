import { PictureButton } from '~/features/pictures/PictureButton'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useForm } from '~/table/forms/useForm'
import { useSubject } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useMove } from '~/table/moves/makeMove'
import { useRewrite } from '~/table/text/useRewrite'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'
import { TextField } from '~/ui/Field'
import { Row } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'

import { InkChoice } from './InkChoice'
import { useMapAsOpened } from './looking'
import { spotInView } from './placing'

/** Makes a marker, or changes the one that it is opened on. */
export default function MarkerDialog({ subjectId: tokenId, onClose }: PanelProps) {
  const { map, obstacle } = useMapAsOpened()
  const marker = useSubject('MapToken', tokenId)
  const name = useRewrite(`marker:${tokenId}:name`, marker?.name ?? '', ' / ')
  const form = useForm(`marker:${tokenId}`, {
    ink: marker?.ink ?? 'GOLD',
    picture: marker?.markerPictureId ? { id: marker.markerPictureId, smallUrl: marker.portraitUrl } : null,
    hidden: false,
  })
  const [place, describe] = [useMove('placeMarker'), useMove('describeMarker')]
  const { errorOf, isPending } = tokenId ? describe : place
  if (!map) return <GoneDialog typed={[name.change]} onClose={onClose} />
  const {
    set,
    values: { ink, picture, hidden },
  } = form
  const look = { name: name.text, ink, pictureId: picture?.id }

  return (
    <FormDialog
      size="sm"
      title={tokenId ? t('Change the marker') : t('A marker')}
      offer={tokenId ? { on: marker, move: 'describeMarker' } : { on: map, move: 'placeMarker' }}
      obstacle={!tokenId && obstacle}
      action={tokenId ? t('Save') : t('Put on the map')}
      isPending={isPending}
      drafts={[form, name]}
      onSubmit={() =>
        tokenId
          ? describe.run({ tokenId, ...look, nameWas: name.was })
          : place.run({ mapId: map.id, hidden, ...look, ...spotInView(map) })
      }
      onClose={onClose}
    >
      <TextField autoFocus label={t('What does it mark?')} {...name.field} error={errorOf('name')} />
      {name.conflict}
      <InkChoice value={ink} onChange={(ink) => set({ ink })} />
      <Row>
        {picture && <Avatar name={name.text} pictureUrl={picture.smallUrl} />}
        <PictureButton size="sm" onUploaded={(picture) => set({ picture })}>
          {picture ? t('Change the picture') : t('Add a picture')}
        </PictureButton>
        {picture && (
          <Button size="sm" variant="quiet" onPress={() => set({ picture: null })}>
            {t('Remove it')}
          </Button>
        )}
      </Row>
      {!tokenId && (
        <Switch label={t('Hidden from the players')} value={hidden} onChange={(hidden) => set({ hidden })} />
      )}
    </FormDialog>
  )
}
