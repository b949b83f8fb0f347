import { BookUser, Eye, LogIn, LogOut } from 'lucide-react'

import { CharacterMenu } from '~/features/party/CharacterMenu'
import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import { type AnyEntity, isA } from '~/table/live/entities'
import { useSceneInPlay } from '~/table/live/hooks'
import { makeMove, refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openSheet } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'

import GmNotes from './GmNotes'
import { KINDS } from './kinds'
import type { Line } from './lines'
import { PageHead } from './PageHead'

/** An NPC, or one of a game's objects. */
export function CastPage({ line, entity }: { line: Line; entity: AnyEntity }) {
  const { id, name, secret, alwaysInPlay } = line
  const character = isA(entity, 'Character') ? entity : undefined
  const scene = useSceneInPlay()
  const inScene = scene && { sceneId: scene.id, itemIds: [id] }
  const reveal = { on: entity, size: 'sm', icon: Eye, children: t('Reveal') } as const
  return (
    <>
      <PageHead
        eyebrow={secret ? t('{kind}, secret', { kind: KINDS[line.kind].one() }) : KINDS[line.kind].one()}
        title={name}
        sign={character && <CharacterAvatar character={character} size="lg" />}
        menu={character ? <CharacterMenu character={character} isInBinder /> : <Slot name="ObjectMenu" id={id} />}
      />
      <Row gap={1}>
        <MoveButton {...reveal} move="revealCharacter" input={{ characterId: id }} />
        <MoveButton {...reveal} move="revealObject" input={{ objectId: id }} />
        {inScene &&
          (scene.castIds.includes(id) ? (
            <MoveButton on={scene} move="removeFromScene" input={inScene} size="sm" icon={LogOut}>
              {t('Take out of this scene')}
            </MoveButton>
          ) : (
            <MoveButton on={scene} move="addToScene" input={inScene} size="sm" icon={LogIn}>
              {t('Bring into this scene')}
            </MoveButton>
          ))}
        {character && (
          <Button size="sm" variant="quiet" icon={BookUser} onPress={() => openSheet(id)}>
            {t('Sheet')}
          </Button>
        )}
      </Row>
      <GmNotes subjectId={id} />
      <Slot name="BinderDetails" id={id} />
      <Switch
        label={t('Always in play')}
        description={t('On stage in every scene, as a companion is.')}
        value={alwaysInPlay}
        refusal={refusalOf(entity, 'keepInPlay')}
        onChange={(always) => void makeMove('keepInPlay', { thingId: id, always })}
      />
    </>
  )
}
