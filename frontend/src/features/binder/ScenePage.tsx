import { Eye, ListPlus, Plus, Presentation, X } from 'lucide-react'
import type { ReactNode } from 'react'

import { lookAt } from '~/features/map/looking'
import { PictureButton } from '~/features/pictures/PictureButton'
import { useShownHandout } from '~/features/scenes/entities'
import { BeginButton, SceneMenu } from '~/features/scenes/SceneCard'
import { TrackDialog } from '~/features/scenes/TrackDialog'
import { Tracks } from '~/features/scenes/Tracks'
import { t } from '~/i18n'
import { openForm } from '~/table/forms/openForm'
import type { Scene } from '~/table/live/entities'
import { useAnyEntity } from '~/table/live/hooks'
import { useLookUp } from '~/table/live/lookUp'
import { makeMove, offers, refusalOf } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { Slot } from '~/table/Slot'
import { Row, Section } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Prose } from '~/ui/Text'

import { AddToSceneDialog } from './AddToSceneDialog'
import styles from './Binder.module.css'
import GmNotes from './GmNotes'
import { LineRow } from './LineRow'
import { type Kind, type Line, useBinder, useLines } from './lines'
import { NewButton } from './NewButton'
import { NextScene } from './NextScene'
import { PageHead } from './PageHead'

const MOST_IN_A_SCENE = 200

export function ScenePage({ scene }: { scene: Scene }) {
  const sceneId = scene.id
  const ids = [...scene.castIds, ...scene.handoutIds, ...scene.mapIds]
  const { lines } = useLines({ ids, kinds: ['CHARACTER', 'OBJECT', 'NOTE', 'MAP'] }, MOST_IN_A_SCENE)
  useLookUp(scene.mapIds)
  const among = (wanted: string[]) => wanted.flatMap((id) => lines?.find((line) => line.id === id) ?? [])
  const state = scene.inPlay ? t('In play') : scene.secret ? t('Secret') : t('Revealed')
  const addTrack = () => openForm((onClose) => <TrackDialog {...{ sceneId, onClose }} />)
  return (
    <>
      {scene.pictureMediumUrl && !scene.inPlay && (
        <img className={styles.picture} src={scene.pictureMediumUrl} alt="" />
      )}
      <PageHead
        eyebrow={[state, scene.group].filter(Boolean).join(' · ')}
        title={scene.name}
        menu={<SceneMenu scene={scene} isInBinder />}
      />
      {scene.inPlay ? (
        <NextScene inPlayId={sceneId} />
      ) : (
        <Row>
          <BeginButton scene={scene} variant="primary" />
          <ScenePicture scene={scene} />
        </Row>
      )}
      {scene.description && !scene.inPlay && <Prose className={styles.description}>{scene.description}</Prose>}
      <GmNotes subjectId={sceneId} />
      {!lines && ids.length > 0 && <Loading />}
      <Contents
        scene={scene}
        title={t('Cast')}
        adding={t('Add to the cast')}
        kinds={['CHARACTER', 'OBJECT']}
        lines={among(scene.castIds)}
      >
        <MoveButton on={scene} move="revealCast" input={{ sceneId }} size="sm" icon={Eye}>
          {t('Reveal them all')}
        </MoveButton>
      </Contents>
      <Contents
        scene={scene}
        title={t('Handouts')}
        adding={t('Add handouts')}
        kinds={['NOTE']}
        lines={among(scene.handoutIds)}
      />
      <Contents scene={scene} title={t('Maps')} adding={t('Add maps')} kinds={['MAP']} lines={among(scene.mapIds)} />
      <Section
        title={t('Tracks')}
        actions={
          <MoveButton on={scene} move="addTrack" size="sm" icon={Plus} label={t('New track')} onPress={addTrack} />
        }
      >
        <Tracks sceneId={sceneId} isInBinder />
      </Section>
      <Slot name="BinderDetails" id={sceneId} />
      {scene.inPlay && (
        <Row>
          <ScenePicture scene={scene} />
        </Row>
      )}
    </>
  )
}

function ScenePicture({ scene }: { scene: Scene }) {
  return (
    <PictureButton
      size="sm"
      variant="quiet"
      refusal={refusalOf(scene, 'setScenePicture')}
      onUploaded={({ id }) => makeMove('setScenePicture', { sceneId: scene.id, pictureId: id })}
    >
      {scene.pictureUrl ? t('Change the picture') : t('Give it a picture')}
    </PictureButton>
  )
}

interface ContentsProps {
  scene: Scene
  title: string
  /** The name of the button, and of the dialog, that add from the binder. */
  adding: string
  kinds: Kind[]
  lines: Line[]
  children?: ReactNode
}

function Contents({ scene, title, adding, kinds, lines, children }: ContentsProps) {
  const sceneId = scene.id
  const pick = () => openForm((onClose) => <AddToSceneDialog {...{ sceneId, kinds, onClose }} title={adding} />)
  const add = (
    <MoveButton
      on={scene}
      move="addToScene"
      size="sm"
      variant="quiet"
      icon={ListPlus}
      aria-label={adding}
      onPress={pick}
    >
      {t('Add')}
    </MoveButton>
  )
  return (
    <Section title={title} actions={add} className={styles.contents}>
      {lines.length > 0 && (
        <ul className={styles.lines}>
          {lines.map((line) => (
            <Item key={line.id} scene={scene} line={line} />
          ))}
        </ul>
      )}
      <Row gap={1}>
        {children}
        {kinds.map((kind) => (
          <NewButton key={kind} kind={kind} sceneId={sceneId} />
        ))}
      </Row>
    </Section>
  )
}

function Item({ scene, line }: { scene: Scene; line: Line }) {
  const { id, name, kind, secret } = line
  const entity = useAnyEntity(id)
  const binder = useBinder()
  const isOnStage = useShownHandout()?.noteId === id
  const opensWith = kind === 'MAP' && !!entity && 'sceneId' in entity && entity.sceneId === scene.id
  const caption = opensWith ? t('Laid out when the scene begins') : kind !== 'MAP' && secret ? t('Secret') : undefined
  const reveal = { on: entity, size: 'sm', icon: Eye, label: t('Reveal {text}', { text: name }) } as const
  return (
    <LineRow line={line} caption={caption}>
      {scene.inPlay && (
        <>
          <MoveButton {...reveal} move="revealCharacter" input={{ characterId: id }} />
          <MoveButton {...reveal} move="revealObject" input={{ objectId: id }} />
          {offers(entity, 'showMap') && (
            <MoveButton
              {...reveal}
              label={t('Show {name}', { name })}
              move="showMap"
              input={{ mapId: id }}
              onDone={() => lookAt(undefined)}
            />
          )}
          {kind === 'NOTE' && !isOnStage && (
            <MoveButton
              on={binder}
              move="showHandoutLarge"
              input={{ noteId: id }}
              size="sm"
              icon={Presentation}
              label={t('Put {name} on the stage', { name })}
            />
          )}
        </>
      )}
      <MoveButton
        on={scene}
        move="removeFromScene"
        input={{ sceneId: scene.id, itemIds: [id] }}
        size="sm"
        icon={X}
        label={t('Take {name} out of the scene', { name })}
      />
    </LineRow>
  )
}
