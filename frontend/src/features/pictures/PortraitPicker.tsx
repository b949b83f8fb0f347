import { Trash2 } from 'lucide-react'

import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import { useEntity } from '~/table/live/hooks'
import { makeMove, offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Row, Stack } from '~/ui/Layout'

import { PictureButton } from './PictureButton'

/** A character's portrait, large, with buttons to change it for whoever may. */
export function PortraitPicker({ characterId }: { characterId: string }) {
  const character = useEntity('Character', characterId)
  if (!character) return null
  return (
    <Stack gap={2} align="center">
      <CharacterAvatar character={character} size="xl" />
      {offers(character, 'setPortrait') && (
        <Row gap={1} justify="center" nowrap>
          <PictureButton
            size="sm"
            variant="quiet"
            refusal={refusalOf(character, 'setPortrait')}
            onUploaded={({ id }) => makeMove('setPortrait', { characterId, pictureId: id })}
          >
            {character.portraitUrl ? t('Change') : t('Add a portrait')}
          </PictureButton>
          {character.portraitUrl && (
            <MoveButton
              on={character}
              move="setPortrait"
              input={{ characterId, pictureId: null }}
              size="sm"
              icon={Trash2}
              label={t('Remove the portrait')}
            />
          )}
        </Row>
      )}
    </Stack>
  )
}
