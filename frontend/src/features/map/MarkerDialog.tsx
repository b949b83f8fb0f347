import { useRef } from 'react'

import { PictureButton } from '~/features/pictures/PictureButton'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntity } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Row } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'

import { InkChoice } from './InkChoice'
import { useMapOnStage } from './looking'
import { spotInView } from './placing'

/** Makes a marker, or changes the one that it is opened on. */
export default function MarkerDialog({ subjectId: tokenId, onClose }: PanelProps) {
  const map = useMapOnStage()
  const marker = useEntity('MapToken', tokenId)
  const name = useRewrite(`marker:${tokenId}:name`, marker?.name ?? '', ' / ')
  const [draft, setDraft, clear] = useDraft(`marker:${tokenId}`, {
    ink: marker?.ink ?? 'GOLD',
    picture: marker?.markerPictureId ? { id: marker.markerPictureId, smallUrl: marker.portraitUrl } : null,
    hidden: false,
  })
  const [place, describe] = [useMove('placeMarker'), useMove('describeMarker')]
  const { errorOf, isPending } = tokenId ? describe : place
  // An upload takes a while, and what was chosen meanwhile must stay.
  const latest = useRef(draft)
  latest.current = draft
  const set = (change: Partial<typeof draft>) => setDraft({ ...latest.current, ...change })
  if (!map) return null
  const { ink, picture, hidden } = draft

  const save = async () => {
    const look = { name: name.text, ink, pictureId: picture?.id }
    const answer = await (tokenId
      ? describe.run({ tokenId, ...look, nameWas: name.was })
      : place.run({ mapId: map.id, hidden, ...look, ...spotInView(map) }))
    if (!answer.ok) return
    clear()
    name.clear()
    onClose()
  }

  return (
    <Dialog
      size="sm"
      title={tokenId ? t('Change the marker') : t('A marker')}
      onClose={onClose}
      onSubmit={save}
      footer={
        <Button type="submit" variant="primary" isPending={isPending}>
          {tokenId ? t('Save') : t('Put on the map')}
        </Button>
      }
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
    </Dialog>
  )
}
